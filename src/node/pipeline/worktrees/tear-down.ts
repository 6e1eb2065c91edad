import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFolder } from '../../files/read.js';
import { recordFileOf, type Run } from '../manifest.js';
import { isInside, realPathOf } from '../project-path.js';
import { filesAtRisk } from './files-at-risk.js';
import { git, GitError } from './git.js';
import { historyAtRisk } from './history-at-risk.js';

async function commonFolderOf(folder: string): Promise<string> {
  const [common = ''] = await git(folder, ['rev-parse', '--git-common-dir']);
  return realPathOf(resolve(folder, common));
}

/** Removes the worktree, or gives the reason why it stays. */
async function remove(run: Run, worktree: string): Promise<string | undefined> {
  if (!isFolder(worktree) || !existsSync(join(worktree, '.git'))) return 'it is not a git worktree';
  const [own = ''] = await git(worktree, ['rev-parse', '--absolute-git-dir']);
  const common = await commonFolderOf(worktree);
  if (realPathOf(own) === common) return "it is a repository's main worktree";
  const ownFiles = [run.root, run.manifestFile.path, recordFileOf(run).path];
  if (ownFiles.some((path) => isInside(worktree, realPathOf(path)))) return "it holds this run's own files";

  const reason = (await historyAtRisk(own)) ?? (await filesAtRisk(run, worktree));
  if (!reason) await git(common, ['worktree', 'remove', worktree]);
  return reason;
}

/** The git folder that the project's repository still has for a worktree whose files are gone. */
async function registrationOf(run: Run, worktree: string): Promise<string | undefined> {
  // A project need not be a repository.
  const common = await commonFolderOf(run.root).catch(() => undefined);
  if (!common || !isFolder(join(common, 'worktrees'))) return undefined;
  return readdirSync(join(common, 'worktrees'))
    .map((name) => join(common, 'worktrees', name))
    .find((own) => {
      const link = join(own, 'gitdir');
      return (
        existsSync(link) &&
        realPathOf(dirname(resolve(own, readFileSync(link, 'utf8').trimEnd()))) === worktree
      );
    });
}

/** `git worktree prune` is not used: it would also forget worktrees that the manifest does not list. */
async function unregister(run: Run, listed: string, worktree: string): Promise<string> {
  const own = await registrationOf(run, worktree);
  if (!own) return `${listed} is already gone`;
  const reason = await historyAtRisk(own);
  if (reason) return `kept ${listed}: its folder is gone, but ${reason}`;
  await git(run.root, ['worktree', 'remove', worktree]);
  return `unregistered ${listed}, whose folder was already gone`;
}

/** Removes a worktree if everything in it is shown to be safe. Gives what became of it, in words. */
export async function tearDown(run: Run, listed: string): Promise<string> {
  const path = resolve(run.root, listed);
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return await unregister(run, listed, realPathOf(path));
    const reason = await remove(run, realPathOf(path));
    return reason ? `kept ${listed}: ${reason}` : `removed ${listed}`;
  } catch (error) {
    if (error instanceof GitError) return `kept ${listed}: git says ${JSON.stringify(error.message)}`;
    throw error;
  }
}
