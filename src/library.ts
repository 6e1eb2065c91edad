export { renderHtml } from './app/render-html.js';
export { loadReport, type Report } from './report/load.js';
