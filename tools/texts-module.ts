import type { Rolldown } from 'vite';

/**
 * The source of a module whose function `name` gives each of `texts` by its key. The library holds them in its code.
 * The command reads them from files in `folder`, since it would otherwise load megabytes to use a few of them.
 */
export function textsModule(
  context: Pick<Rolldown.PluginContext, 'emitFile' | 'environment'>,
  name: string,
  folder: string,
  texts: Record<string, string>,
): string {
  if (context.environment.name !== 'cli')
    return `const texts = ${JSON.stringify(texts)}; export const ${name} = (key) => texts[key];`;
  for (const [key, source] of Object.entries(texts))
    context.emitFile({ type: 'asset', fileName: `${folder}/${key}.txt`, source });
  return `import { readFileSync } from 'node:fs';
    export const ${name} = (key) => readFileSync(__dirname + '/${folder}/' + key + '.txt', 'utf8');`;
}
