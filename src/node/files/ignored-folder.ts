import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Makes a folder that git ignores, unless it is there already. It throws the system's error. */
export function makeIgnoredFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true })) writeFileSync(join(folder, '.gitignore'), '*\n');
}
