import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { shellCommand } from '../../../../src/node/pipeline/shell-command.js';
import { CLI } from '../../../support/run-cli.js';
import { RunFolder, runProgram } from '../../../support/run-folder.js';
import { tempDir } from '../../../support/temp-dir.js';

const SEPARATOR = '--- next block ---';

/** A page's shell blocks, each with the output that the page shows after it. */
function examplesOf(page) {
  const text = readFileSync(join(import.meta.dirname, '../../../../docs', page), 'utf8');
  const blocks = [...text.matchAll(/^(`{3,})(\w+)\n(.*?)\n\1$/gms)].map(([, , language, body]) => ({
    language,
    body,
  }));
  return blocks.flatMap(({ language, body }, index) =>
    language === 'sh'
      ? { script: body, shown: blocks[index + 1]?.language === 'text' ? blocks[index + 1].body : undefined }
      : [],
  );
}

/** Workers that run side by side end in either order. */
const sortWorkers = (text) =>
  text.replace(/(?:^completed .*\n)+/gm, (lines) =>
    lines
      .split(/(?<=\n)/)
      .sort()
      .join(''),
  );

const patternOf = (line) =>
  new RegExp(`^${line.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replaceAll('…', '.*')}$`);

test('the walk through a planning run works as the page says', async () => {
  const bin = tempDir({ 'final-report': `#!/bin/sh\nexec ${shellCommand([process.execPath, CLI])} "$@"\n` });
  chmodSync(join(bin, 'final-report'), 0o755);
  const examples = examplesOf('planning.md');
  const cwd = tempDir();
  const script = examples.map((example) => example.script).join(`\necho '${SEPARATOR}'\n`);
  const env = { PATH: bin + delimiter + process.env.PATH };
  const { status, stdout, stderr } = await runProgram('sh', ['-ec', script], { cwd, env });
  expect(status, stderr).toBe(0);

  const outputs = stdout.split(`${SEPARATOR}\n`);
  for (const [index, { shown }] of examples.entries()) {
    const lines = sortWorkers(outputs[index]).trimEnd().split('\n');
    if (shown) expect(lines).toEqual(shown.split('\n').map((line) => expect.stringMatching(patternOf(line))));
  }

  const task = new RunFolder(join(cwd, 'export-task'));
  const record = task.json(
    'runs/implementation-planning/reports/final-report-implementation-planning-001.data.json',
  );
  expect(record.implementationPlanning.planBodyVerification).toEqual({
    gating: true,
    gateResult: 'blocked-by-disagreement',
    rounds: 2,
    items: [
      { planItemId: 'P-Opt-1', result: 'passed' },
      { planItemId: 'P-Step-1', result: 'fixed', note: expect.stringContaining('lock the table') },
      { planItemId: 'P-Step-2', result: 'dissent', note: expect.stringMatching(/clearer.*other endpoints/s) },
      { planItemId: 'P-Step-3', result: 'failed', note: expect.stringMatching(/Finance.*C-001/s) },
    ],
  });
  expect(record.executionStatus.map(({ status }) => status)).toEqual(['completed', 'completed', 'completed']);
  expect(
    task.json('runs/implementation/state/approval-decisions-implementation-001.json').carriedDecisions,
  ).toMatchObject([{ id: 'C-001', disposition: 'answer' }]);
}, 120_000);
