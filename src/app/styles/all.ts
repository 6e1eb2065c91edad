import './tokens.css';
import './base.css';
import './layout.css';
import './toolbar.css';
import './forms.css';
import './responses.css';
import './floating.css';
import '../task-index/task-index.css';
import './print.css';

import.meta.glob('../../document/**/*.css', { eager: true });
