import '../ui/page/styles/all.js';
import '../ui/spa/landing.css';
import { startApp } from '../ui/spa/app.js';

startApp(document.getElementById('landing') as Element, document.getElementById('page') as Element);
