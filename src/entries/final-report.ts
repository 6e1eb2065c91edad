// The executable. It holds nothing else, since its own code is the only part that cannot come from the cache.
import { join } from 'node:path';
import { requireCompiled } from '../node/cli/code-cache.js';

requireCompiled(join(import.meta.dirname, 'command.cjs'));
