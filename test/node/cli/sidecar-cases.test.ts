import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CASES } from '../../support/reports.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const cases = JSON.parse(readFileSync(`${CASES}/cases.json`, 'utf8'));

/** What each refusal must say, by the case's name. */
const REFUSALS = {
  'rationale-without-value': 'answers[0].value: C-001 has a rationale, but no value',
  'barred-disposition': 'answers[0].disposition: the classification of C-006 bars accept-risk',
  'unknown-id': 'answers[0].id: the report has no question "C-099"',
  'revision-without-reason': 'planDecision.reason: revision-requested needs a reason',
  'capitalised-status':
    'planDecision.status: must be one of "approved", "revision-requested", "rejected", but is "Approved"',
  'analysis-without-ids': 'analysisReview.affectedIds: rejected needs at least one affected id',
  'plan-decision-on-analysis': 'planDecision: this report takes no plan decision',
  'direction-unconfirmed': 'directionSelection.confirmed: IO-002 is picked, but not confirmed',
  'direction-preselected': 'directionSelection: this report takes no direction selection',
};

const respond = ({ report, createdAt }, input) =>
  runCli(['respond', `${CASES}/${report}`, '--answers', '-', '--created-at', createdAt, '--stdout'], {
    input,
  });

test.each(cases.filter(({ expected }) => expected))(
  '$name: writes its bytes, and again from parse',
  (each) => {
    expect(respond(each, JSON.stringify(each.answers))).toMatchObject({ status: 0, stdout: each.expected });

    const sidecar = join(tempDir({ 'sidecar.md': each.expected }), 'sidecar.md');
    const parsed = runCli(['parse', sidecar, '--report', `${CASES}/${each.report}`]);
    expect(respond(each, parsed.stdout)).toMatchObject({ status: 0, stdout: each.expected });
  },
);

test.each(cases.filter(({ refused }) => refused))('$name: is refused', (each) => {
  const stderr = `standard input: ${REFUSALS[each.name]}\n`;
  expect(respond(each, JSON.stringify(each.answers))).toEqual({ status: 1, stdout: '', stderr });
});
