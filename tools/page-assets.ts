import { createHash } from 'node:crypto';
import react from '@vitejs/plugin-react';
import { build, type Plugin, type Rolldown } from 'vite';
import { workerScripts } from './worker-scripts.js';

const ID = 'virtual:page-assets';

const policyHash = (text: string): string => `sha256-${createHash('sha256').update(text).digest('base64')}`;

async function buildPageAssets(): Promise<string> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [react()],
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      cssTarget: CSS_TARGET,
      rolldownOptions: { input: 'src/entries/rendered-page.ts', output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;

  const script = output[0].code.trim();
  const style = output
    .flatMap((file) => (file.type === 'asset' ? String(file.source) : []))
    .join('')
    .trim();
  // Inline, either of these would change where the script element ends.
  if (/<\/?script|<!--/i.test(script.replaceAll('<script><\\/script>', '')))
    throw new Error('The page script cannot be inlined.');

  const assets = { script, style, scriptHash: policyHash(script), styleHash: policyHash(style) };
  return Object.entries(assets)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

/** The first versions that have `light-dark()`, popovers and CSS nesting, so that none of them is rewritten. */
export const CSS_TARGET = ['chrome123', 'firefox125', 'safari17.5'];

/** Gives the renderer the script and style that it inlines, built once for all the bundles that need them. */
export function pageAssets(): Plugin[] {
  let source: Promise<string> | undefined;
  const inlined: Plugin = {
    name: 'page-assets',
    sharedDuringBuild: true,
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) => (id === `\0${ID}` ? (source ??= buildPageAssets()) : undefined),
  };
  return [inlined, workerScripts()];
}
