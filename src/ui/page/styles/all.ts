import './tokens.css';
import './base.css';
import './layout.css';
import './skipping.css';
import '../../widgets/controls/controls.css';
import './components.js';
import './print.css';
