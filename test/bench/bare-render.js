// The floor of `render`: a Markdown file, or each string of a JSON file, passed through react-markdown and no more.
import { readFileSync, writeFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';

const [path, out] = process.argv.slice(2);
const text = readFileSync(path, 'utf8');
const strings = path.endsWith('.md') ? [text] : [];
if (!strings.length)
  JSON.parse(text, (_, value) => (typeof value === 'string' && strings.push(value), value));

const html = strings.map((children) =>
  renderToString(createElement(Markdown, { remarkPlugins: [remarkGfm] }, children)),
);
writeFileSync(out, html.join(''));
