export { connectFolds as unfoldForPrint } from './folds.js';
