import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { privateEnv } from '../../support/open-server.js';
import { CLI } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const FILE = '.claude/settings.local.json';

function project(files) {
  const [cwd, env] = [tempDir(files), privateEnv()];
  const run = (command, ...flags) =>
    spawnSync(process.execPath, [command, 'install', 'claude-code', ...flags], {
      cwd,
      env,
      encoding: 'utf8',
    });
  return {
    cwd,
    env,
    run,
    install: (...flags) => run(CLI, ...flags),
    read: () => readFileSync(join(cwd, FILE), 'utf8'),
  };
}

test('adds the plan hooks once, keeps all else, and removes only its own', () => {
  const theirs = {
    matcher: 'ExitPlanMode',
    hooks: [{ type: 'command', command: 'notify final-report hooked' }],
  };
  const before =
    `${JSON.stringify({ permissions: { allow: ['Bash(ls)'] }, hooks: { PostToolUse: [theirs] }, days: 1 }, null, '\t')}\n`.replace(
      ': 1\n',
      ': 1.0\n',
    );
  const { install, read, env } = project({ [FILE]: before });
  expect(install().stdout).toMatch(
    /^Added the PermissionRequest hook.*\nAdded the PostToolUse hook.*\nChanged /,
  );
  const installed = read();
  const { hooks } = JSON.parse(installed);
  expect(hooks).toEqual({
    PermissionRequest: [
      {
        matcher: 'ExitPlanMode',
        hooks: [{ type: 'command', command: expect.any(String), timeout: 345_600 }],
      },
    ],
    PostToolUse: [theirs, expect.objectContaining({ matcher: 'ExitPlanMode' })],
  });

  expect([install().stdout, read()]).toEqual([expect.stringMatching(/^Nothing was changed/), installed]);
  expect(install('--questions').stdout).toMatch(/^Added the PreToolUse hook for AskUserQuestion\.\nChanged /);
  install('--remove');
  expect(read()).toBe(before);
  expect(readdirSync(env.HOME)).toEqual([]);
});

test('the command works off the PATH and from any folder, and a later install moves it with its flags', () => {
  const { run, install, read, cwd } = project();
  const elsewhere = join(tempDir(), "it's a $folder");
  cpSync(dirname(CLI), elsewhere, { recursive: true });
  run(join(elsewhere, 'final-report.cjs'));
  const commandNow = () =>
    JSON.parse(read()).hooks.PermissionRequest.flatMap(({ hooks }) => hooks.map(({ command }) => command));
  const [command] = commandNow();
  const ran = spawnSync('/bin/sh', ['-c', command], { input: '{', env: { PATH: '' }, encoding: 'utf8' });
  expect([ran.status, ran.stderr]).toEqual([1, expect.stringContaining('the hook event')]);

  writeFileSync(join(cwd, FILE), read().replace(' hook"', ' hook --no-browser"'));
  expect(install().stdout).toMatch(/^Updated/);
  expect(commandNow()).toEqual([expect.stringContaining(`${CLI} hook --no-browser`)]);
});

test("--user changes the user's settings only", () => {
  const { install, cwd, env } = project();
  const path = join(env.HOME, '.claude/settings.json');
  expect([install('--user', '--remove').status, existsSync(path)]).toEqual([0, false]);
  install('--user');
  expect(Object.keys(JSON.parse(readFileSync(path, 'utf8')).hooks)).toEqual([
    'PermissionRequest',
    'PostToolUse',
  ]);
  install('--user', '--remove');
  expect([JSON.parse(readFileSync(path, 'utf8')), readdirSync(cwd)]).toEqual([{}, []]);
});

test.for([
  ['{"hooks": {', /not valid JSON/],
  ['[]', /must be an object/],
  ['{"hooks": null}', /hooks: must be an object/],
  ['{"hooks": {"PostToolUse": {}}}', /hooks\.PostToolUse: must be a list/],
])('refuses %s, and leaves it as it is', ([text, message]) => {
  const { install, read } = project({ [FILE]: text });
  expect(install()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(read()).toBe(text);
});
