// The scripts that a page runs in workers: the highlighter, each of its grammars, and Mermaid.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { minify, type Plugin } from 'vite';
import { GRAMMARS } from '../src/core/markdown/languages.js';
import { buildInMemory } from './build-in-memory.js';
import { textsModule } from './texts-module.js';

const ID = 'virtual:worker-scripts';

function packageFile(name: string, path: string): string {
  const folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return readFileSync(join(folder, path), 'utf8');
}

const licence = (name: string): string => `/*! ${name}\n${packageFile(name, 'LICENSE')}*/\n`;

async function bundle(name: string): Promise<string> {
  const rolldownOptions = { input: `src/ui/code/workers/${name}.ts`, output: { format: 'iife' } } as const;
  const [{ code }] = await buildInMemory({ build: { rolldownOptions } });
  return code;
}

async function grammar(name: string): Promise<[string, string]> {
  const source = packageFile('highlight.js', `lib/languages/${name}.js`);
  const wrapped = `(module=>{${source}\nself.grammar=module.exports})({});`;
  return [name, (await minify(`${name}.js`, wrapped)).code];
}

async function buildScripts(): Promise<Map<string, string>> {
  // Mermaid's own bundle is used as it is, since bundling its 2.7 MB again would slow every build.
  const mermaid = licence('mermaid') + packageFile('mermaid', 'dist/mermaid.min.js');
  return new Map([
    ['highlight', licence('highlight.js') + (await bundle('highlight'))],
    ['mermaid', `${mermaid}\n${await bundle('diagram')}`],
    ...(await Promise.all(Object.keys(GRAMMARS).map(grammar))),
  ]);
}

async function pack(scripts: Map<string, string>): Promise<Record<string, string>> {
  const packed = [...scripts].map(async ([name, code]) => [
    name,
    (await promisify(gzip)(code)).toString('base64'),
  ]);
  return Object.fromEntries(await Promise.all(packed)) as Record<string, string>;
}

/** The SPA gets the scripts as files under workers/. The command and the library get them packed, to inline. */
export function workerScripts(): Plugin {
  let built: Promise<Map<string, string>> | undefined;
  let packed: Promise<Record<string, string>> | undefined;
  const scripts = (): Promise<Map<string, string>> => (built ??= buildScripts());
  return {
    name: 'worker-scripts',
    sharedDuringBuild: true,
    configEnvironment: (name) => (name === 'cli' ? { build: { emitAssets: true } } : undefined),
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      return textsModule(this, 'packedScript', 'workers', await (packed ??= scripts().then(pack)));
    },
    async generateBundle() {
      if (this.environment.name !== 'client') return;
      for (const [name, source] of await scripts())
        this.emitFile({ type: 'asset', fileName: `workers/${name}.js`, source });
    },
    configureServer({ middlewares }) {
      middlewares.use('/workers', (request, response) => {
        void scripts().then((all) => response.end(all.get(request.url?.slice(1, -'.js'.length) ?? '')));
      });
    },
  };
}
