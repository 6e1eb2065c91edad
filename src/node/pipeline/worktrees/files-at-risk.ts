import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Run } from '../manifest.js';
import { isInside } from '../project-path.js';
import { git } from './git.js';

/** The mode of a submodule's entry in the index. */
const GITLINK = '160000';

/** `what`, with the first few names. Nothing if there is no name. */
export function some(what: string, names: string[]): string | undefined {
  if (!names.length) return undefined;
  return `${what} (${names.slice(0, 3).join(', ')}${names.length > 3 ? ` and ${names.length - 3} more` : ''})`;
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

/** A filter can keep part of a file out of git, such as a notebook's outputs. Git LFS stores the whole file. */
async function filtered(worktree: string): Promise<string | undefined> {
  const others = [':(exclude,attr:!filter)', ':(exclude,attr:-filter)', ':(exclude,attr:filter=lfs)'];
  const files = await git(worktree, ['ls-files', '-z', '--', '.', ...others]);
  return some('git stores some of its files through a filter, which may leave content out', files);
}

/** From the worktree's root. A manifest may give them from there, or from the project's root. */
function disposablePathsOf(run: Run, worktree: string): string[] {
  return (run.manifest.disposablePaths ?? [])
    .map((path) => {
      const fromRoot = relative(worktree, resolve(run.root, path));
      return fromRoot && isInside(worktree, resolve(run.root, path)) ? fromRoot : path;
    })
    .filter((path) => !isAbsolute(path) && isInside(worktree, resolve(worktree, path)))
    .map((path) => relative(worktree, resolve(worktree, path)).replaceAll(sep, '/'));
}

/**
 * The folder is read itself, since git lists neither what lies in an uninitialised submodule nor a nested `.git`,
 * and `git worktree remove` deletes those and every ignored file.
 */
async function untracked(run: Run, worktree: string): Promise<string | undefined> {
  const entries = await git(worktree, ['ls-files', '-z', '--stage']);
  const tracked = new Set(
    entries
      .filter((entry) => !entry.startsWith(GITLINK))
      .map((entry) => entry.slice(entry.indexOf('\t') + 1)),
  );
  const disposable = new Set(['.git', ...disposablePathsOf(run, worktree)]);

  function* filesIn(folder: string): Iterable<string> {
    if (disposable.has(folder)) return;
    for (const entry of readdirSync(join(worktree, folder), { withFileTypes: true })) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isDirectory()) yield* filesIn(path);
      // macOS may list a name decomposed, where git has it composed.
      else if (!disposable.has(path) && !tracked.has(path) && !isComposedIn(tracked, path)) yield path;
    }
  }
  return some('it has ignored or unlisted files outside disposablePaths', [...filesIn('')]);
}

const isComposedIn = (tracked: Set<string>, path: string): boolean =>
  process.platform === 'darwin' && tracked.has(path.normalize());

/** Why a worktree's files may hold work. Nothing, if each is committed or disposable. */
export async function filesAtRisk(run: Run, worktree: string): Promise<string | undefined> {
  return (await uncommitted(worktree)) ?? (await untracked(run, worktree)) ?? (await filtered(worktree));
}
