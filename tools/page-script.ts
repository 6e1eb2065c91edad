// The script that a rendered page holds inline. With the style and the highlighter, it must stay under 400 KB.
import { resolve } from 'node:path';
import { normalizePath, parseSync, Visitor, type Plugin } from 'vite';
import type { ScriptNeeds } from '../src/ui/page/asset-names.js';
import { buildInMemory } from './build-in-memory.js';

/** Leaves the `ko` out of every label. */
const withoutKorean: Plugin = {
  name: 'without-korean',
  transform: {
    filter: { id: /core\/labels\// },
    handler(code, id) {
      const kept: string[] = [];
      let from = 0;
      new Visitor({
        Property({ key, start, end }) {
          if (key.type !== 'Identifier' || key.name !== 'ko') return;
          kept.push(code.slice(from, start));
          from = code[end] === ',' ? end + 1 : end;
        },
      }).visit(parseSync(id, code).program);
      return kept.join('') + code.slice(from);
    },
  },
};

/** Children as arguments take less room than the automatic runtime's `children: [...]`. */
const SHORT_JSX = {
  jsx: { runtime: 'classic', pragma: '_element', pragmaFrag: '_Fragment', development: false },
  jsxInject: `import { createElement as _element, Fragment as _Fragment } from ${JSON.stringify(
    normalizePath(resolve('tools/short-jsx.ts')),
  )}`,
} as const;

/** The longest and commonest of React's property names. No data and no browser API has them, so they can be minified. */
const MINIFIED_PROPERTIES =
  /^(memoized(State|Props)|pendingProps|stateNode|alternate|sibling|updateQueue|containerInfo|subtreeFlags|lanes|\w+Lanes|baseState|\w+BaseUpdate|lastRendered\w+|hasEagerState|callback(Node|Priority)|cancelPendingCommit|dehydrated|cachePool)$/;

export async function buildScript({ korean, served }: ScriptNeeds): Promise<string> {
  const minify = { compress: true, mangle: true, mangleProps: { include: MINIFIED_PROPERTIES } };
  const [{ code }] = await buildInMemory({
    plugins: korean ? [] : [withoutKorean],
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env.NO_SERVER': !served },
    oxc: SHORT_JSX,
    build: { rolldownOptions: { input: 'src/entries/rendered-page.ts', output: { format: 'iife', minify } } },
  });
  // Inline, either of these would change where the script element ends.
  if (/<\/?script|<!--/i.test(code.replaceAll('<script><\\/script>', '')))
    throw new Error('The page script cannot be inlined.');
  return code.trim();
}
