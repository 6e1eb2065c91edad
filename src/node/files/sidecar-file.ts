export { responsesFolderFor } from './response-files.js';
