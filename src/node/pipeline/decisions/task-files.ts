import { basename, dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { readBytes } from '../../files/read.js';
import { isInside } from '../project-path.js';
import { LEAD } from './ledger.js';

/** The folder that holds a task's runs: the nearest `runs` above a file of one of them, or else `root`. */
export function runsFolderOf(path: string, root: string): string {
  for (let folder = dirname(resolve(path)); folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder) === 'runs') return folder;
    if (folder === root) break;
  }
  return isInside(root, resolve(path)) ? root : dirname(resolve(path));
}

/** Files under a run's folder, given that folder, `runs`, or the task's folder. */
function find(folder: string, ...patterns: string[]): string[] {
  const all = patterns.flatMap((pattern) => [pattern, `*/${pattern}`, `runs/*/${pattern}`]);
  return globSync(all, {
    cwd: folder,
    absolute: true,
    dot: true,
    expandDirectories: false,
    followSymbolicLinks: false,
  })
    .map((path) => resolve(path))
    .sort();
}

export function sidecarsUnder(folder: string): string[] {
  if (basename(folder) !== 'user-responses') return find(folder, 'user-responses/*.md');
  return find(folder, '*.md').filter((path) => dirname(path) === folder);
}

export function recordsUnder(folder: string): string[] {
  return find(folder, 'reports/*.data.json', '*.data.json');
}

/** By text alone, so that a record or a ledger with a fault in it still keeps its numbers. */
export function highestQuestionNumber(folder: string): number {
  const files = find(
    folder,
    '*.data.json',
    '{reports,state}/*.json',
    'reports/.history/*.json',
    'user-responses/*.md',
  );
  let highest = 0;
  for (const path of files) {
    const bytes = readBytes(path, { owner: LEAD, artifactPath: path });
    for (const [, digits] of bytes.ok
      ? bytes.value.toString().matchAll(/(?:"id"\s*:\s*"|^## )C-(\d{1,9})\b/gm)
      : [])
      highest = Math.max(highest, Number(digits));
  }
  return highest;
}
