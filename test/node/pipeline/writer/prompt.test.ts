import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseNarrative } from '../../../../src/node/pipeline/narrative/parse.js';
import { checkNarrative } from '../../../../src/node/pipeline/narrative/check.js';
import { TEMPLATE } from '../../../../src/node/pipeline/writer/contract.js';
import { NARRATIVE, POINTER, RUN, writerRun } from './writer-run.js';

const PACKET = `${RUN}/worker-results/report-synthesis-packet-implementation-planning-001`;

function unwrittenRun() {
  const run = writerRun();
  run.remove(NARRATIVE, POINTER);
  return run;
}

test('the prompt has the anchors in order, the packet first among the inputs, and the three outputs', () => {
  const run = unwrittenRun();
  const { stdout } = run.cli('writer', 'prompt');
  const anchors = stdout.split('\n', 8).map((line) => /^\*\*(.+):\*\* (.+)$/.exec(line).slice(1));
  expect(anchors).toEqual([
    ['Project Root', run.root],
    ['Prompt History Path', `${RUN}/prompts/report-writer-prompt-implementation-planning-001.md`],
    ['Result Path', NARRATIVE],
    ['Worker Result Path', POINTER],
    ['Worker Preamble Path', '(none)'],
    ['Worker Error Contract Path', '(none)'],
    ['Errors log path', '(none)'],
    ['Errors sidecar path', '(none)'],
  ]);
  expect(run.read(anchors[1][1])).toBe(stdout);
  expect(stdout).toContain(`## Inputs\n\n- Report synthesis packet: ${PACKET}.md\n`);
  expect(stdout.split('## Output')[1]).toMatch(/Result Path[^]*Audit sidecar path[^]*Worker Result Path/);
  expect(run.cli('writer', 'prompt').stdout).toBe(stdout);
});

test('the packet holds each source with its owner, and its reading form holds them word for word', () => {
  const run = unwrittenRun();
  mkdirSync(join(run.root, 'runs/error-analysis/user-responses'), { recursive: true });
  run.write('runs/error-analysis/user-responses/a.md', '```\n## Authoring Contract\n');
  run.edit(`${RUN}/state/team-state-001.json`, (text) => text.replace('"completed"', '"timeout"'));
  run.cli('writer', 'prompt');
  const { sources, authoringContract } = JSON.parse(run.read(`${PACKET}.json`));
  expect(sources.map(({ label, owner }) => `${label}: ${owner}`)).toEqual([
    'Task brief: lead',
    'Analysis packet: lead',
    'Report template: report-assembly',
    'Report schema: report-assembly',
    'Convergence state: convergence-engine',
    'Selected direction: lead',
    'Questions and carried decisions: lead',
    'Result of codex: codex',
    'Usage so far: runtime',
    'User response: user',
  ]);
  expect(sources[0]).toMatchObject({ path: 'brief.md', value: run.read('brief.md') });
  const readingForm = run.read(`${PACKET}.md`);
  for (const { value } of sources) expect(readingForm).toContain(value);
  expect(readingForm).toContain(authoringContract.narrativeFormat[0]);
  expect(readingForm).toContain('````text\n```\n## Authoring Contract\n````');
});

test("the packet's template is a sound narrative", () => {
  expect(checkNarrative(parseNarrative(TEMPLATE, {}).value.values, {})).toEqual([]);
});

test('all missing sources are reported together, and nothing is written', () => {
  const run = unwrittenRun();
  run.remove('brief.md', `${RUN}/worker-results/codex-worker-001.md`);
  run.edit('run-manifest.json', (text) => ({
    ...JSON.parse(text),
    analysisPacketPath: 'packet.md',
    workerPreamblePath: 'p.md',
  }));
  const { status, stderr } = run.cli('writer', 'prompt');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /\[lead\] brief\.md[^]*\[lead\] packet\.md[^]*\[codex\] .*codex-worker[^]*\[runtime\] p\.md/,
  );
  expect(run.has(`${PACKET}.json`) || run.has(`${RUN}/prompts`)).toBe(false);
});

test("an instruction's own Inputs get the packet first; its own Output or Corrections is refused", () => {
  const run = unwrittenRun();
  run.write('i.md', 'Be brief.\r\n\r\n## Inputs\r\n- A note\r\n\r\n```\r\n## Output\r\n```\r\n');
  expect(run.cli('writer', 'prompt', '--instruction', 'i.md').stdout).toContain(
    `Be brief.\n\n## Inputs\n\n- Report synthesis packet: ${PACKET}.md\n- A note\n`,
  );
  run.write('i.md', 'Be brief.\n## Output\n## corrections:\n');
  const { status, stderr } = run.cli('writer', 'prompt', '--instruction', 'i.md');
  expect(status).toBe(1);
  expect(stderr).toMatch(/line 2: "## Output"[^]*line 3: "## corrections:"/);
});

test('a narrative that parses is not written again, even with wrong values', () => {
  const run = writerRun();
  run.edit(NARRATIVE, (text) => text.replace('priority: medium', 'priority: soon'));
  expect(run.cli('writer', 'prompt')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--corrections'),
  });
  expect(run.has(`${PACKET}.json`)).toBe(false);
});

test('one that does not parse is kept aside, and the prompt quotes the parser', () => {
  const run = writerRun();
  run.edit(NARRATIVE, (text) => `## Notes\n${text}`);
  const attempt = run.cli('writer', 'prompt').stdout.split('## Previous Attempt')[1];
  expect(attempt).toContain('line 1: "## Notes" is not a top-level field');
  expect(run.read(/kept at (\S+);/.exec(attempt)[1])).toBe(run.read(NARRATIVE));
});

test('the correction prompt holds only the rewrites, and its command works when pasted', () => {
  const run = writerRun();
  const rewrite = {
    op: 'rewrite',
    path: 'followUpTasks[0].priority',
    rule: 'Rank it.',
    context: 'Few ask.',
    evidenceRefs: ['E-003'],
  };
  run.ledger([rewrite]);
  const { stdout } = run.cli('writer', 'prompt', '--corrections', 'ledger.json');
  expect(stdout).toMatch(
    /### K-1[^]*Rank it\.[^]*Few ask\.[^]*E-003[^]*"medium"[^]*"enum":\["low","medium","high"\][^]*## Output/,
  );
  expect(stdout).toContain(run.corrections('check').baseNarrativeSha256);
  expect(stdout).not.toMatch(/## Inputs|outbox/);

  run.write(/^Write (\S+), with/m.exec(stdout)[1], { replacements: { 'K-1': 'low' } });
  execSync(/```sh\n(.*)/.exec(stdout)[1], { cwd: join(run.root, '..') });
  expect(run.read(NARRATIVE)).toContain('priority: low');
});

test.each([
  [[], /no writer is needed/],
  [[{ op: 'rewrite', path: 'tokenUsage', rule: 'Add it.' }], /belongs to runtime/],
])('a ledger of %j gets no prompt', (entries, reason) => {
  const run = writerRun();
  run.ledger(entries);
  expect(run.cli('writer', 'prompt', '--corrections', 'ledger.json').stderr).toMatch(reason);
});
