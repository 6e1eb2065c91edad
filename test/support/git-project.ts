import { execFileSync } from 'node:child_process';

const SETTINGS = [
  'user.name=test',
  'user.email=test@example.invalid',
  'commit.gpgsign=false',
  'core.hooksPath=none',
];

/** Makes a run folder a repository, with a worktree `stages/<name>` on a branch of its own for each name. */
export function addWorktrees(run, names) {
  const git = (folder, ...args) =>
    execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: run.path(folder),
      encoding: 'utf8',
      stdio: 'pipe',
    });
  run.write('.gitignore', '.env\nnode_modules/\nbuild/\n').write('code.txt', 'one\n');
  git('.', 'init', '--initial-branch=main');
  git('.', 'add', '.gitignore', 'code.txt');
  git('.', 'commit', '-m', 'Start');
  for (const [index, name] of names.entries())
    git('.', 'worktree', 'add', '-b', `stage-${index}`, `stages/${name}`);
  run.manifest({ stageWorktrees: names.map((name) => `stages/${name}`) });
  return git;
}
