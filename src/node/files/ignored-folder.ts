import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { refuse, type Result } from '../../core/json/issue.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { describeFileError } from './file-fault.js';

/** Makes sure that the folder is there and that git ignores it. A `.gitignore` that it already has is left alone. */
export function makeIgnoredFolder(folder: string): Result<string> {
  const path = join(folder, '.gitignore');
  try {
    mkdirSync(folder, { recursive: true });
    if (!lstatSync(path, { throwIfNoEntry: false })) writeFileSync(path, '*\n');
    return { ok: true, value: folder };
  } catch (error) {
    return refuse(userOrigin(folder), '', `cannot be written: ${describeFileError(error)}`);
  }
}
