// A worker that answers code with its tokens. The script of one grammar runs before this one.
import type { LanguageFn } from 'highlight.js';
import hljs from 'highlight.js/lib/core';
import { tokensOf } from './tokens.js';

declare const grammar: LanguageFn;

hljs.registerLanguage('own', grammar);

onmessage = ({ data }: MessageEvent<string>) =>
  postMessage(tokensOf(hljs.highlight(data, { language: 'own' }).value));
