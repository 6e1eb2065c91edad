// Random histories of one task, on real files, held against a plain list of what the person has said.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feedbackOf } from '../../../../src/core/judge/feedback.js';
import { nextPhaseAfter } from '../../../../src/core/judge/next-phase.js';
import { responseModelOf } from '../../../../src/core/response/model.js';
import { respond } from '../../../../src/core/response/respond.js';
import { summarizeRun } from '../../../../src/core/task-index/run-summary.js';
import { findResponse } from '../../../../src/node/files/find-response.js';
import { readReport } from '../../../../src/node/files/read-report.js';
import { saveSidecar } from '../../../../src/node/files/save-sidecar.js';
import { publish } from '../../../../src/node/pipeline/assembly/publish.js';
import { addQuestion } from '../../../../src/node/pipeline/decisions/add.js';
import { carryAnswers } from '../../../../src/node/pipeline/decisions/carry.js';
import { initLedger } from '../../../../src/node/pipeline/decisions/init.js';
import { clarificationItemsOf } from '../../../../src/node/pipeline/decisions/ledger.js';
import { resolveQuestion } from '../../../../src/node/pipeline/decisions/resolve.js';
import { locateLedger } from '../../../../src/node/pipeline/decisions/update.js';
import { tempDir } from '../../../support/temp-dir.js';
import { option, planRecord, READY, recordPath, reportOf, sidecarPath } from './sample-task.js';

const goesOn = (disposition) => disposition === 'answer';
const wordingOf = ({ id, statement, options, blocks }) =>
  JSON.stringify([id, statement, options[0].answer, blocks]);
const contentOf = (record) =>
  JSON.stringify([record.implementationPlanning, record.clarificationItems.map(wordingOf).sort()]);

class Task {
  root = tempDir();
  run = 0;
  clock = 0;
  goal = 'Ship it.';
  /** What the person has said of each wording, oldest first. */
  words = [];
  lastExport;
  /** The record on disk is what the ledger gives. */
  isPublished = false;

  get seq() {
    return `00${this.run}`;
  }
  get report() {
    return readReport(join(this.root, recordPath(this.seq))).value;
  }
  get ledger() {
    return JSON.parse(readFileSync(this.place.file.path, 'utf8'));
  }
  activeRow(index, ledger = this.ledger) {
    return ledger.activeClarifications[index % ledger.activeClarifications.length];
  }
  latestWordOn(row) {
    return this.words.findLast(({ wording }) => wording === wordingOf(row));
  }

  async nextRun() {
    const before = this.run ? this.report : undefined;
    if (before && !this.isPublished) return this.finalize();
    this.run++;
    const ledger = join(this.root, `runs/implementation-planning/state/decisions-${this.seq}.json`);
    this.place = locateLedger({ ledger, projectRoot: this.root }).value;
    expect((await initLedger(this.place, before?.path)).ok).toBe(true);
    this.lastExport = undefined;
    this.finalize();
    const kept = this.report.record.clarificationItems.map(({ id }) => id);
    for (const { id, blocks, status } of before?.record.clarificationItems ?? [])
      if (blocks === 'approval' && status !== 'obsolete') expect(kept).toContain(id);
    this.ledger.carriedDecisions.forEach((row) => this.expectTheirs(row));
  }

  async ask(blocks) {
    const question = { kind: 'decision', statement: 'May I?', blocks, options: [option('Keep it.')] };
    expect((await addQuestion(this.place, question, {})).ok).toBe(true);
    this.isPublished = false;
  }

  reword(index, part) {
    const { ledger } = this;
    const row = this.activeRow(index, ledger);
    if (part === 'plan') this.goal += ' Soon.';
    else if (!row) return;
    else if (part === 'statement') row.statement += ' Really?';
    else if (part === 'option') row.options[0].answer += ' Or not.';
    else row.blocks = 'approval';
    writeFileSync(this.place.file.path, JSON.stringify(ledger));
    this.isPublished = false;
  }

  async answer(dispositions, status, asDownload) {
    const { report } = this;
    const rows = report.record.clarificationItems.filter((row) => ['open', 'answered'].includes(row.status));
    const answers = rows.flatMap((row, index) => {
      const disposition = dispositions[index % dispositions.length];
      return disposition
        ? { id: row.id, value: `Word ${++this.clock}.`, disposition, wording: wordingOf(row) }
        : [];
    });
    const given = {
      answers: answers.map(({ wording, ...answer }) => answer),
      planDecision: status && { status, reason: 'So.' },
    };
    const { sidecar, text } = respond(
      responseModelOf(report),
      given,
      new Date(Date.UTC(2026, 4, 1, 0, 0, ++this.clock)),
    ).value;
    const usual = join(this.root, sidecarPath(this.seq));
    if (asDownload && existsSync(usual)) writeFileSync(usual.replace('.md', ` (${this.clock}).md`), text);
    else expect((await saveSidecar(report, sidecar, { force: true })).ok).toBe(true);

    // An export replaces the one before it, which withdraws that one's refusals.
    for (const word of this.words) word.isWithdrawn ||= word.exportedIn === this.run;
    this.words.push(...answers.map((answer) => ({ ...answer, exportedIn: this.run })));
    this.lastExport = { status, answers, content: contentOf(report.record) };

    const isClear = (row) =>
      row.blocks !== 'approval' ||
      answers.some(({ id, disposition }) => id === row.id && goesOn(disposition));
    if (status === 'approved' && report.record.clarificationItems.every(isClear))
      expect(findResponse(report).plan.mayImplement).toBe(true);
  }

  /** With a disposition, the person has told the lead their answer. */
  async resolve(index, disposition, how) {
    const row = this.activeRow(index);
    if (!row) return;
    const said =
      disposition && how !== 'obsolete' ? { value: `Word ${++this.clock}.`, disposition } : undefined;
    const resolution = {
      id: row.id,
      ...said,
      checkRefs: how === 'check' ? ['A-001'] : [],
      obsolete: how === 'obsolete',
    };
    const resolved = await resolveQuestion(this.place, resolution);
    if (resolved.ok && said) this.words.push({ ...said, wording: wordingOf(row) });
    if (resolved.ok && how !== 'obsolete') this.expectTheirs(resolved.value);
    this.isPublished = false;
  }

  async carry(number) {
    const asked = clarificationItemsOf(this.ledger).map(wordingOf);
    const carried = await carryAnswers(this.place, [`C-00${number}`]);
    if (carried.ok) this.expectTheirs(carried.value[0]);
    expect(clarificationItemsOf(this.ledger).map(wordingOf)).toEqual(expect.arrayContaining(asked));
    this.isPublished = false;
  }

  finalize() {
    const { ledger, seq, root } = this;
    const supersessionLedger = ledger.carriedDecisions.map(({ id }) => ({ clarificationId: id }));
    const record = planRecord(seq, clarificationItemsOf(ledger), {
      ...READY,
      goal: this.goal,
      supersessionLedger,
    });
    const run = { root, manifest: { expectedReportRecordPath: recordPath(seq) } };
    const bytes = Buffer.from(JSON.stringify(record, null, 2));
    expect(publish(run, { report: reportOf(record), bytes }, false).ok).toBe(true);
    this.isPublished = true;
  }

  /** A ledger holds only what the person said to that very wording. */
  expectTheirs(row) {
    const { userInput: value, disposition } = row;
    expect(this.words).toContainEqual(
      expect.objectContaining({ value, disposition, wording: wordingOf(row) }),
    );
  }

  expectConsent() {
    const { report, lastExport } = this;
    const response = findResponse(report);
    const { mayImplement } = response.plan;
    const { decided, blocking } = summarizeRun(report, response, '');
    expect(feedbackOf(report, response).outcome === 'proceed').toBe(mayImplement);
    expect(nextPhaseAfter(report, response).rationale.endsWith('Implementation can start.')).toBe(
      mayImplement,
    );
    expect(decided === 'approved' && blocking === 0).toBe(mayImplement);
    if (!mayImplement) return false;

    expect(lastExport).toMatchObject({ status: 'approved', content: contentOf(report.record) });
    for (const row of report.record.clarificationItems.filter(({ blocks }) => blocks === 'approval')) {
      expect(goesOn(lastExport.answers.find(({ id }) => id === row.id)?.disposition ?? 'answer')).toBe(true);
      // The plan has incorporated a carried answer, and the ledger counts once it is published.
      if (row.carriedFrom || row.status === 'obsolete' || !this.isPublished) continue;
      const standing = this.words.filter((word) => goesOn(word.disposition) || !word.isWithdrawn);
      expect(standing.findLast(({ wording }) => wording === wordingOf(row))?.disposition).toBe('answer');
    }
    return true;
  }
}

const index = fc.nat(2);
const disposition = fc.constantFrom('answer', 'answer', 'answer', 'reject', 'request-revision', undefined);
const step = (name, weight, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...args) });
const steps = fc.oneof(
  step('ask', 1, fc.constantFrom('approval', 'none')),
  step(
    'answer',
    5,
    fc.array(fc.oneof({ weight: 6, arbitrary: disposition }, fc.constant('reframe')), {
      minLength: 1,
      maxLength: 2,
    }),
    fc.constantFrom('approved', 'approved', 'approved', 'rejected', undefined),
    fc.boolean(),
  ),
  step('reword', 2, index, fc.constantFrom('statement', 'option', 'blocks', 'plan')),
  step(
    'resolve',
    4,
    index,
    fc.option(disposition, { nil: undefined, freq: 2 }),
    fc.constantFrom('check', 'check', 'answer', 'answer', 'obsolete'),
  ),
  step('carry', 1, fc.integer({ min: 1, max: 2 })),
  step('finalize', 5),
  step('nextRun', 1),
);

/** Chance seldom takes a question through a whole run to a carry. */
const RARE_HISTORIES = ['statement', 'option'].map((part) => [
  ['answer', ['answer'], 'approved', false],
  ['reword', 0, part],
  ['finalize'],
  ['nextRun'],
  ['carry', 1],
  ['finalize'],
  ['answer', [undefined], 'approved', false],
]);

test("implementation is allowed only if the person's latest word on this very plan allows it", async () => {
  let allowed = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 4, maxLength: 9, size: 'max' }), async (history) => {
      const task = new Task();
      for (const [name, ...args] of [
        ['nextRun'],
        ['ask', 'approval'],
        ['finalize'],
        ...history,
        ['finalize'],
      ]) {
        await task[name](...args);
        if (task.expectConsent()) allowed++;
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 100), examples: RARE_HISTORIES.map((history) => [history]) },
  );
  // Without these, the property would hold of a judge that never allows anything.
  expect(allowed).toBeGreaterThan(30);
}, 600_000);
