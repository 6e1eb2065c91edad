// The style that a rendered page holds inline.
import type { Plugin } from 'vite';
import type { StyleNeeds } from '../src/ui/page/asset-names.js';
import { buildInMemory } from './build-in-memory.js';

/** The first versions that have `light-dark()`, popovers and CSS nesting, so that none of them is rewritten. */
export const CSS_TARGET = ['chrome123', 'firefox125', 'safari17.5'];

/** The style sheets that only some pages can use. Every page gets the others. */
const OPTIONAL_SHEETS: [RegExp, (page: StyleNeeds) => boolean][] = [
  [/ui\/document\/(blocks\/(card|table)|masthead|pictures\/)/, ({ kind }) => kind === 'record'],
  [/ui\/markdown\/markdown-file/, ({ kind }) => kind === 'markdown'],
  [/ui\/task-index\//, ({ kind }) => kind === 'index'],
  [/ui\/(changes|rounds)\//, ({ compared }) => compared],
  [/ui\/code\/cited-files/, ({ served }) => served],
];

/** The lengths of tokens.css never change, and most are shorter than a reference to them. */
function withLengthsInPlace(style: string): string {
  const declared = style.matchAll(/(--(?:space|text|radius)[\w-]*):([^;}]+)/g);
  const lengths = new Map([...declared].map(([, name, length]) => [`var(${name})`, length]));
  return style.replace(/var\([\w-]+\)/g, (reference) => lengths.get(reference) ?? reference);
}

export async function buildStyle(needs: StyleNeeds): Promise<string> {
  const unusedSheets: Plugin = {
    name: 'unused-sheets',
    load: {
      filter: { id: /\.css$/ },
      handler: (id) =>
        OPTIONAL_SHEETS.some(([path, isUsed]) => path.test(id) && !isUsed(needs)) ? '' : undefined,
    },
  };
  const output = await buildInMemory({
    plugins: [unusedSheets],
    build: {
      cssCodeSplit: false,
      cssTarget: CSS_TARGET,
      rolldownOptions: { input: 'src/ui/page/styles/all.ts' },
    },
  });
  const style = output.flatMap((file) => (file.type === 'asset' ? String(file.source) : [])).join('');
  return withLengthsInPlace(style).trim();
}
