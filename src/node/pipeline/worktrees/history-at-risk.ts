// What git keeps for one worktree in a folder of its own, and deletes with it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { some } from './files-at-risk.js';
import { git } from './git.js';

/** Git keeps these while it waits for the person. */
const UNFINISHED = [
  'rebase-merge',
  'rebase-apply',
  'sequencer',
  'MERGE_HEAD',
  'CHERRY_PICK_HEAD',
  'REVERT_HEAD',
  'BISECT_LOG',
];

/** Why the worktree's own git folder may hold work: its HEAD, refs, reflog, index or submodules. */
export async function historyAtRisk(gitFolder: string): Promise<string | undefined> {
  const has = (name: string): boolean => existsSync(join(gitFolder, name));
  const ask = (args: string[], input?: string): Promise<string[]> =>
    git(gitFolder, ['--git-dir=.', ...args], input);

  if (has('locked')) return 'it is locked';
  if (UNFINISHED.some(has)) return some('git has an operation under way', UNFINISHED.filter(has));
  if (has('modules')) return 'it holds the repositories of its submodules';

  const staged = await ask(['diff-index', '-z', '--cached', '--name-only', 'HEAD', '--']);
  if (staged.length) return some('it has uncommitted changes', staged);

  const refs = await ask(['for-each-ref', '--format=%(objectname)', 'refs/worktree']);
  const atHead = await ask(['rev-list', '--abbrev-commit', 'HEAD', ...refs, '--not', '--branches', '--']);
  if (atHead.length) return some('no branch holds some of its commits', atHead);

  // Every commit that HEAD has been at counts, whichever command made it.
  const visited = await ask(['log', '--walk-reflogs', '--no-show-signature', '--format=%H', 'HEAD', '--']);
  // What was amended or rebased on a branch stays in that branch's own reflog.
  const elsewhere = await ask(['rev-list', '--walk-reflogs', '--branches']);
  const range = [...visited, ...elsewhere.map((commit) => `^${commit}`)].map((line) => `${line}\n`).join('');
  const left = await ask(
    ['rev-list', '--abbrev-commit', '--stdin', '--not', '--branches', '--tags', '--remotes'],
    range,
  );
  return some('no branch holds some commits that were made in it', left);
}
