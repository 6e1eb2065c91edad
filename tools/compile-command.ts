import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Plugin } from 'vite';
import { cachePathOf, compile } from '../src/node/cli/code-cache.js';

export const EXECUTABLE = 'final-report.cjs';

/** V8 would compile each function only at its first call. It takes a cache only if that was written under its usual flags. */
function writeCache(path: string): void {
  setFlagsFromString('--no-lazy');
  const script = compile(path);
  setFlagsFromString('--lazy');
  writeFileSync(cachePathOf(path), script.createCachedData());
}

export const compileCommand: Plugin = {
  name: 'compile-command',
  applyToEnvironment: ({ name }) => name === 'cli',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle)) {
      // `npm link` makes the command executable only once, and every build writes the file anew.
      if (name === EXECUTABLE) chmodSync(join(dir, name), 0o755);
      else if (name.endsWith('.cjs')) writeCache(join(dir, name));
    }
  },
};
