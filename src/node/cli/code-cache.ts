// Compiling the command's code takes a fifth of the time to the first page, so the build does it once. Node's own
// compile cache needs Node 22, and leaves out the functions that run after a file has been loaded.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Compiled code fits only the Node that made it. Any other finds no cache, and compiles as usual. */
export const cachePathOf = (path: string): string =>
  `${path}.${process.version}-${process.platform}-${process.arch}.cache`;

export function compile(path: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  return new Script(source, { filename: path, cachedData });
}

const loaded = new Map<string, object>();

/** Loads one file of the bundle as `require` would, and so the others that it asks for. */
export function requireCompiled(path: string): object {
  const known = loaded.get(path);
  if (known) return known;
  const exports = {};
  loaded.set(path, exports);
  const folder = dirname(path);
  const load = (id: string): unknown =>
    id.startsWith('./') ? requireCompiled(join(folder, id)) : createRequire(path)(id);
  const cache = cachePathOf(path);
  const run = compile(path, existsSync(cache) ? readFileSync(cache) : undefined).runInThisContext();
  run(exports, load, path, folder);
  return exports;
}
