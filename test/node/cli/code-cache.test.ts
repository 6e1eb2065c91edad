import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cachePathOf } from '../../../src/node/cli/code-cache.js';
import { CLI, runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const PLAN = { 'plan.md': '# Plan\n\nKeep *this* [NEEDS CLARIFICATION: for how long?].\n' };

test('a plain Node accepts the compiled code that the build wrote', () => {
  const spy = `const vm = require('vm');
    vm.Script = class extends vm.Script {
      constructor(...args) { super(...args); console.error('rejected:', this.cachedDataRejected); }
    };`;
  const cwd = tempDir({ ...PLAN, 'spy.cjs': spy });
  const { stderr } = spawnSync(process.execPath, ['-r', './spy.cjs', CLI, 'render', 'plan.md'], { cwd });
  expect(new Set(String(stderr).trim().split('\n'))).toEqual(new Set(['rejected: false']));
});

test.each([
  ['has no compiled code', () => undefined],
  ['has compiled code that does not fit', (path) => writeFileSync(cachePathOf(path), 'not code')],
])('a command that %s writes the same page', (_, prepare) => {
  const [copy, cwd] = [tempDir(), tempDir(PLAN)];
  cpSync(dirname(CLI), copy, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  for (const name of readdirSync(copy)) prepare(join(copy, name));
  const args = [join(copy, 'final-report.cjs'), 'render', 'plan.md', '--out', 'copy.html'];
  expect(spawnSync(process.execPath, args, { cwd }).status).toBe(0);
  runCli(['render', 'plan.md'], { cwd });
  expect(readFileSync(join(cwd, 'copy.html'), 'utf8')).toBe(readFileSync(join(cwd, 'plan.html'), 'utf8'));
});
