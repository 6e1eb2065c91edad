import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { isFolder } from '../../files/read.js';
import { recordFileOf, type Run } from '../manifest.js';
import { isInside, realPathOf } from '../project-path.js';
import { git } from './git.js';

/** Git keeps these in a worktree's own folder while it waits for the person. */
const UNFINISHED = [
  'rebase-merge',
  'rebase-apply',
  'sequencer',
  'MERGE_HEAD',
  'CHERRY_PICK_HEAD',
  'BISECT_LOG',
];

function some(what: string, names: string[]): string | undefined {
  if (!names.length) return undefined;
  return `${what} (${names.slice(0, 3).join(', ')}${names.length > 3 ? ` and ${names.length - 3} more` : ''})`;
}

async function notRemovable(run: Run, worktree: string): Promise<string | undefined> {
  if (!isFolder(worktree) || !existsSync(join(worktree, '.git'))) return 'it is not a git worktree';
  const [own = '', common = ''] = await git(worktree, [
    'rev-parse',
    '--absolute-git-dir',
    '--git-common-dir',
  ]);
  if (realPathOf(own) === realPathOf(resolve(worktree, common))) return "it is a repository's main worktree";
  if (
    [run.root, run.manifestFile.path, recordFileOf(run).path].some((path) =>
      isInside(worktree, realPathOf(path)),
    )
  ) {
    return "it holds this run's own files";
  }
  if (existsSync(join(own, 'locked'))) return 'it is locked';
  return some(
    'git has an operation under way',
    UNFINISHED.filter((name) => existsSync(join(own, name))),
  );
}

async function uncommitted(worktree: string): Promise<string | undefined> {
  const status = [
    'status',
    '-z',
    '--porcelain',
    '--no-renames',
    '--untracked-files=normal',
    '--ignore-submodules=none',
  ];
  const changed = (await git(worktree, status)).map((entry) => entry.slice('XY '.length));
  // `git status` is silent about changes to files marked assume-unchanged (lowercase) or skip-worktree (S).
  const unwatched = (await git(worktree, ['ls-files', '-z', '-v']))
    .filter((entry) => /^[a-zS] /.test(entry))
    .map((entry) => entry.slice('S '.length))
    .filter((path) => existsSync(join(worktree, path)));
  return (
    some('it has uncommitted changes', changed) ??
    some('git does not watch some of its files for changes', unwatched)
  );
}

/** The worktree's HEAD, refs and reflog go with it, and so does any commit that only they lead to. */
async function unreachable(worktree: string): Promise<string | undefined> {
  const refs = await git(worktree, ['for-each-ref', '--format=%(objectname)', 'refs/worktree']);
  const atHead = await git(worktree, ['rev-list', '--abbrev-commit', 'HEAD', ...refs, '--not', '--branches']);
  if (atHead.length) return some('no branch holds some of its commits', atHead);

  const made = (
    await git(worktree, ['log', '--walk-reflogs', '--no-show-signature', '--format=%H %gs', 'HEAD'])
  )
    .filter((entry) => /^\w+ (?:commit|cherry-pick|revert|merge|am)\b/.test(entry))
    .map((entry) => entry.slice(0, entry.indexOf(' ')));
  // What was amended or rebased on a branch stays in that branch's own reflog.
  const elsewhere = await git(worktree, ['rev-list', '--walk-reflogs', '--branches']);
  const range = [...made, ...elsewhere.map((commit) => `^${commit}`)].map((line) => `${line}\n`).join('');
  const left = await git(worktree, ['rev-list', '--abbrev-commit', '--stdin', '--not', '--branches'], range);
  return some('no branch holds some commits that were made in it', left);
}

/** `git worktree remove` would delete an ignored `.env` without a word. */
async function ignored(run: Run, worktree: string): Promise<string | undefined> {
  const exclusions = (run.manifest.disposablePaths ?? [])
    .map((path) => {
      const fromRoot = relative(worktree, resolve(run.root, path));
      return fromRoot && isInside(worktree, resolve(run.root, path)) ? fromRoot : path;
    })
    .filter((path) => !isAbsolute(path) && isInside(worktree, resolve(worktree, path)))
    .map((path) => `:(exclude,literal)${relative(worktree, resolve(worktree, path))}`);
  const files = await git(worktree, [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--',
    '.',
    ...exclusions,
  ]);
  return some('it has ignored files outside disposablePaths', files);
}

/** Why removing a worktree could lose work. Nothing, if it could not. */
export async function reasonToKeep(run: Run, worktree: string): Promise<string | undefined> {
  return (
    (await notRemovable(run, worktree)) ??
    (await uncommitted(worktree)) ??
    (await unreachable(worktree)) ??
    (await ignored(run, worktree))
  );
}
