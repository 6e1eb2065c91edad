import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Git ran and exited with an error. */
export class GitError extends Error {}

/** Git sets these while a hook runs. They would point every command at the hook's repository. */
const REDIRECTS = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/;

/** Runs git in a folder. Gives the lines of its output, or with `-z` its entries. */
export async function git(cwd: string, args: string[], input = ''): Promise<string[]> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name)));
  // Detached, so that a Ctrl-C does not leave a worktree half removed.
  const child = spawn('git', ['--no-optional-locks', ...args], {
    cwd,
    env,
    detached: process.platform !== 'win32',
  });
  child.stdin.on('error', () => undefined).end(input);
  const [output, errorOutput, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (code !== 0) throw new GitError(errorOutput.trim().split('\n')[0]);
  return output.split(args.includes('-z') ? '\0' : '\n').filter(Boolean);
}
