// Builds the script and the style that a rendered page holds inline, in a version for each kind of page.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { scriptNameOf, styleNameOf, type ScriptNeeds, type StyleNeeds } from '../src/ui/page/asset-names.js';
import { buildScript } from './page-script.js';
import { buildStyle } from './page-style.js';
import { textsModule } from './texts-module.js';
import { workerScripts } from './worker-scripts.js';

const ID = 'virtual:page-assets';

const EITHER = [true, false];

const SCRIPTS: ScriptNeeds[] = EITHER.flatMap((korean) => EITHER.map((served) => ({ korean, served })));

const STYLES: StyleNeeds[] = [
  ...(['record', 'markdown'] as const).flatMap((kind) =>
    EITHER.flatMap((compared) => EITHER.map((served) => ({ kind, compared, served }))),
  ),
  { kind: 'index', compared: false, served: false },
];

const buildAssets = (): Promise<(readonly [string, string])[]> =>
  Promise.all([
    ...SCRIPTS.map(async (needs) => [scriptNameOf(needs), await buildScript(needs)] as const),
    ...STYLES.map(async (needs) => [styleNameOf(needs), await buildStyle(needs)] as const),
  ]);

const policyHash = (text: string): string => `sha256-${createHash('sha256').update(text).digest('base64')}`;

/** Gives the renderer the scripts and styles that it inlines, built once for all the bundles that need them. */
export function pageAssets(): Plugin[] {
  let built: ReturnType<typeof buildAssets> | undefined;
  const inlined: Plugin = {
    name: 'page-assets',
    sharedDuringBuild: true,
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const assets = await (built ??= buildAssets());
      const hashes = Object.fromEntries(assets.map(([name, text]) => [name, policyHash(text)]));
      return `${textsModule(this, 'assetText', 'page', Object.fromEntries(assets))}
        const hashes = ${JSON.stringify(hashes)}; export const assetHash = (name) => hashes[name];`;
    },
  };
  return [inlined, workerScripts()];
}
