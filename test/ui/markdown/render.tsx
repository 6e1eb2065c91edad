import { parseHTML } from 'linkedom';
import { renderToStaticMarkup } from 'react-dom/server';
import { Prose } from '../../../src/ui/markdown/prose.js';

export const htmlOf = (text, props = {}) => renderToStaticMarkup(<Prose text={text} {...props} />);

export const elementOf = (html) =>
  parseHTML(`<html><body><div>${html}</div></body></html>`).document.querySelector('div');

export const render = (text, props = {}) => elementOf(htmlOf(text, props));
