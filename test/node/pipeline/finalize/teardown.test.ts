import { existsSync, rmSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { addWorktrees } from '../../../support/git-project.js';
import { exampleRun, MANIFEST, paths } from '../../../support/run-folder.js';

const commit = ({ git, write }, text = 'two\n') => {
  write('code.txt', text);
  git('commit', '-am', text);
};

function addSubmodule({ git }) {
  git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},vendor`);
  git('commit', '-m', 'Add a submodule');
  git('reset', '--hard');
}

const REMOVED = {
  clean: () => undefined,
  "-odd 'name' 단계": () => undefined,
  'committed-on-its-branch': commit,
  amended: (tree) => {
    commit(tree, 'first try\n');
    tree.git('commit', '--amend', '-m', 'Reworded');
  },
  'detached-on-a-branch': ({ git }) => git('checkout', '--detach', 'main'),
  'with-an-empty-submodule': (tree) => addSubmodule(tree),
  'rebased-on-its-branch': (tree) => {
    commit(tree, 'rebased\n');
    tree.git('rebase', '--force-rebase', 'main');
  },
  disposable: ({ write }) => {
    write('node_modules/a/index.js', '');
    write('build/cache/entry', '');
  },
};

const KEPT = {
  modified: [({ write }) => write('code.txt', 'two\n'), 'uncommitted changes (code.txt)'],
  untracked: [
    ({ git, write }) => {
      git('config', 'status.showUntrackedFiles', 'no');
      write('notes.txt', 'mine');
    },
    'uncommitted changes (notes.txt)',
  ],
  'assume-unchanged': [
    ({ git, write }) => {
      git('update-index', '--assume-unchanged', 'code.txt');
      write('code.txt', 'hidden change\n');
    },
    'does not watch',
  ],
  'skip-worktree': [
    ({ git, write }) => {
      git('update-index', '--skip-worktree', 'code.txt');
      write('code.txt', 'hidden change\n');
    },
    'does not watch',
  ],
  ignored: [({ write }) => write('.env', 'A=1'), 'files outside disposablePaths (.env)'],
  'beside-a-disposable': [({ write }) => write('build/cache-notes', 'mine'), '(build/cache-notes)'],
  detached: [
    (tree) => {
      tree.git('checkout', '--detach');
      commit(tree, 'on no branch\n');
    },
    'no branch holds',
  ],
  'left-behind': [
    (tree) => {
      tree.git('checkout', '--detach');
      commit(tree, 'only in the reflog\n');
      tree.git('checkout', '-');
    },
    'no branch holds',
  ],
  'continued-rebase': [
    (tree) => {
      const { git, write } = tree;
      commit(tree, 'theirs\n');
      git('checkout', '-b', 'side', 'main');
      commit(tree, 'ours\n');
      const onto = git('rev-parse', '@{-1}').trim();
      git('checkout', '--detach');
      expect(() => git('rebase', onto)).toThrow();
      write('code.txt', 'an hour of merging\n');
      git('add', 'code.txt');
      git('-c', 'core.editor=true', 'rebase', '--continue');
      git('checkout', 'side');
    },
    'no branch holds some commits that were made in it',
  ],
  'in-a-submodule': [
    (tree) => {
      addSubmodule(tree);
      tree.write('vendor/patch.c', 'mine');
    },
    '(vendor/patch.c)',
  ],
  'in-a-nested-git-folder': [({ write }) => write('tools/.git/notes', 'mine'), '(tools/.git/notes)'],
  filtered: [
    ({ git, write }) => {
      write('.gitattributes', 'code.txt filter=strip-outputs\n');
      git('add', '.');
      git('commit', '-m', 'Filter');
    },
    'through a filter, which may leave content out (code.txt)',
  ],
  bisecting: [({ git }) => git('bisect', 'start'), 'under way'],
  locked: [({ git }) => git('worktree', 'lock', '.'), 'locked'],
};

describe('teardown-stages on real worktrees', () => {
  const run = exampleRun();
  let before, result, git;
  const fateOf = (path) =>
    result.details['teardown-stages'].split('; ').find((fate) => fate.split(':')[0].endsWith(` ${path}`));

  beforeAll(async () => {
    const setUps = {
      ...REMOVED,
      ...Object.fromEntries(Object.entries(KEPT).map(([name, [setUp]]) => [name, setUp])),
    };
    git = addWorktrees(run, Object.keys(setUps));
    for (const [name, setUp] of Object.entries(setUps)) {
      setUp({
        git: (...args) => git(`stages/${name}`, ...args),
        write: (file, text) => run.write(`stages/${name}/${file}`, text),
      });
    }
    run.write('plain/file.txt', 'mine').manifest({ disposablePaths: ['node_modules', 'build/cache/'] });
    run.edit(MANIFEST, ({ stageWorktrees }) => stageWorktrees.push('.', 'plain', 'stages/gone'));
    before = run.files();
    result = await run.finalize();
  }, 60_000);

  it.each(Object.keys(REMOVED))('removes %s', (name) => {
    expect(fateOf(`stages/${name}`)).toBe(`removed stages/${name}`);
    expect(existsSync(run.path(`stages/${name}`))).toBe(false);
    expect(git('.', 'worktree', 'list', '--porcelain')).not.toContain(`stages/${name}\n`);
  });

  it.each(Object.entries(KEPT))('keeps %s, and says why', (name, [, reason]) => {
    expect(fateOf(`stages/${name}`)).toContain(reason);
    expect(run.changedSince(before).filter((path) => path.startsWith(`stages/${name}/`))).toEqual([]);
  });

  it('keeps what is no stage worktree, and every branch', () => {
    expect(result.ok).toBe(true);
    expect(fateOf('.')).toContain('main worktree');
    expect(fateOf('plain')).toContain('not a git worktree');
    expect(git('.', 'show', 'stage-2:code.txt')).toBe('two\n');
  });
});

it('unregisters a worktree that was deleted by hand, unless git still holds work for it', async () => {
  const run = exampleRun();
  const git = addWorktrees(run, ['clean', 'detached', 'staged', 'unlisted']);
  run.edit(MANIFEST, ({ stageWorktrees }) => stageWorktrees.pop());
  git('stages/detached', 'checkout', '--detach');
  git('stages/detached', 'commit', '--allow-empty', '-m', 'On no branch');
  run.write('stages/staged/code.txt', 'staged\n');
  git('stages/staged', 'add', 'code.txt');
  rmSync(run.path('stages'), { recursive: true });

  expect((await run.finalize()).details['teardown-stages'].split('; ')).toEqual([
    'unregistered stages/clean, whose folder was already gone',
    expect.stringContaining('kept stages/detached: its folder is gone, but no branch holds'),
    'kept stages/staged: its folder is gone, but it has uncommitted changes (code.txt)',
  ]);
  expect(
    git('.', 'worktree', 'list')
      .match(/stages\/\w+/g)
      .sort(),
  ).toEqual(['stages/detached', 'stages/staged', 'stages/unlisted']);
});

it('removes nothing when the run fails', async () => {
  const run = exampleRun();
  addWorktrees(run, ['one']);
  await run.write(paths.convergenceStatePath, '').finalize();
  await run.finalize('--only', 'teardown-stages');
  expect(run.read('stages/one/code.txt')).toBe('one\n');
});
