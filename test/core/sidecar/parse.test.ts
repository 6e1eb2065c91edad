import { expect, test } from 'vitest';
import { parseSidecar } from '../../../src/core/sidecar/parse.js';

const HEAD = `---
task-key: demo/T-1
task-type: implementation-planning
seq: 003
source-report: runs/a.md
created-by: user
created-at: 2026-05-17T10:00:00Z
---

# User Response

`;
const BODY = `## C-001
- Kind: decision
- Value:
  > One.
  >
  > Three.
- Rationale: Why.

## PLAN DECISION
- Status: rejected
- Reason:
  > No.
`;
const CLEAN = HEAD + BODY;

test('reads a sidecar without source-data lines, and keeps seq as text', () => {
  expect(parseSidecar(CLEAN).sidecar).toEqual({
    frontmatter: {
      'task-key': 'demo/T-1',
      'task-type': 'implementation-planning',
      seq: '003',
      'source-report': 'runs/a.md',
      'created-by': 'user',
      'created-at': '2026-05-17T10:00:00Z',
    },
    answers: [
      { id: 'C-001', kind: 'decision', disposition: 'answer', value: 'One.\n\nThree.', rationale: 'Why.' },
    ],
    planDecision: { status: 'rejected', implementationOption: '', reason: 'No.' },
  });
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a BOM', `\uFEFF${CLEAN}`],
  ['trailing spaces', CLEAN.replace(/^(?! {2}>).*$/gm, '$&  ')],
  ['extra blank lines', CLEAN.replaceAll('\n', '\n\n')],
  ['a tab before >', CLEAN.replaceAll('  >', '\t>')],
  ['no indent before >', CLEAN.replaceAll('  >', '>')],
  ['no final line break', CLEAN.trimEnd()],
])('%s makes no difference', (_, text) => {
  expect(parseSidecar(text)).toEqual(parseSidecar(CLEAN));
});

test('trailing spaces within a quote are kept', () => {
  expect(parseSidecar(CLEAN.replace('One.', 'One.  ')).sidecar.answers[0].value).toBe('One.  \n\nThree.');
});

test('the placeholder may stand before a decision block', () => {
  const text = `${HEAD}_(No user responses recorded.)_\n\n## PLAN DECISION\n- Status: approved\n`;
  expect(parseSidecar(text).sidecar).toMatchObject({ answers: [], planDecision: { status: 'approved' } });
});

const DIRECTION = '## DIRECTION SELECTION\n- Status: selected\n- Option-ID: IO-001\n- Option-Name: A\n';

test.each([
  [
    CLEAN.replace('rejected', 'Approved'),
    21,
    'Status must be exactly approved or revision-requested or rejected, but is "Approved"',
  ],
  [`${HEAD}${DIRECTION}- Confirmed: True\n`, 16, 'Confirmed must be exactly true, but is "True"'],
  [HEAD + DIRECTION, 12, 'DIRECTION SELECTION needs Confirmed'],
  [CLEAN.replace('- Value:', '- Disposition: Select\n- Value:'), 14, 'but is "Select"'],
  [CLEAN.replace('- Value:', '- Kind: other\n- Value:'), 14, 'Kind is repeated in C-001'],
  [
    `${HEAD}${'## C-001\n- Kind: a\n- Value:\n  > x\n'.repeat(2)}`,
    16,
    'C-001 is repeated; it is also on line 12',
  ],
  [`${CLEAN}## PLAN DECISION\n- Status: approved\n`, 24, 'PLAN DECISION is repeated'],
  [`${CLEAN}## C-002\n- Kind: a\n- Value:\n  > x\n`, 24, 'C-002 follows PLAN DECISION'],
  [CLEAN.replace('- Reason:\n  > No.\n', ''), 20, 'rejected needs a Reason'],
  [`${HEAD}## PLAN DECISION\n- Status:approved\n`, 13, 'must be exactly "- Status: approved"'],
  [`${HEAD}## PLAN DECISION\n- Status:  approved\n`, 13, 'must be exactly "- Status: approved"'],
  [CLEAN.replace('- Kind: decision\n', ''), 12, 'C-001 needs Kind'],
  [CLEAN.replace('  > Three.', 'Three.'), 17, '"Three." belongs to no field'],
  [CLEAN.replace('Why.', 'Why.\n  > More.'), 19, '"> More." belongs to no field'],
  [CLEAN.replace('- Value:', '- Value: Zero.'), 14, 'the text of Value goes on the lines below it'],
  [CLEAN.replace('seq: 003', 'seq: "003"'), 4, 'seq must be three digits without quotes'],
  [CLEAN.replace('task-key: demo/T-1\n', ''), 7, 'task-key is missing'],
  [CLEAN.replace('Z\n---', 'Z'), 1, 'no closing "---" line'],
  [BODY, 1, 'a sidecar starts with a "---" line'],
  [' \n', 1, 'the file is empty'],
])('refusal %#: line $1, $2', (text, line, reason) => {
  expect(parseSidecar(text).faults).toEqual([{ line, reason: expect.stringContaining(reason) }]);
});

test('an empty Value leaves that one question unanswered', () => {
  const text = `${HEAD}## C-001\n- Kind: a\n- Value:\n  >\n\n## C-002\n- Kind: a\n- Value:\n  > Yes.\n`;
  expect(parseSidecar(text).sidecar.answers).toMatchObject([{ id: 'C-002', value: 'Yes.' }]);
});
