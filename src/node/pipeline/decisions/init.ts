import { resolve } from 'node:path';
import { quoteValue, refuse, warning, type Issue, type Result } from '../../../core/json/issue.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { dispositionOf } from '../../../core/report/dispositions.js';
import { blocksApproval } from '../../../core/report/questions.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Report } from '../../../core/report/report.js';
import { countsAsAnswered } from '../../../core/sidecar/sidecar.js';
import { readReport } from '../../files/read-report.js';
import { readDirection } from '../assembly/selected-direction.js';
import { updateLocked } from '../ledger-lock.js';
import { fileOf } from '../manifest.js';
import { realPathOf } from '../project-path.js';
import { carriedRowOf, openRowOf } from './carried-row.js';
import { givenAnswersTo, type GivenAnswer } from './given-answers.js';
import { LEAD, type ActiveClarification, type CarriedDecision } from './ledger.js';
import { currentQuestionsOf } from './unpublished.js';
import { ledgerText, type LedgerPlace } from './update.js';

export interface Seed {
  carried: CarriedDecision[];
  /** The blockers that have no answer yet, which the new run asks again. */
  open: ActiveClarification[];
  warnings: Issue[];
}

/** As for assembly: `carryInPath`, or else the record that a plan's direction was selected in. */
function carryInOf({ run }: LedgerPlace): Result<string | undefined> {
  const named = run && fileOf(run, 'carryInPath');
  const selected = run && fileOf(run, 'selectedDirectionPath');
  if (named || !selected) return { ok: true, value: named?.path };
  const direction = readDirection(selected);
  return direction.ok ? { ok: true, value: direction.value.isRecord ? selected.path : undefined } : direction;
}

/** Why a question has no answer to carry, if it has none. */
function reasonToAskAgain(question: Clarification, given?: GivenAnswer): string | undefined {
  if (!given) {
    if (dispositionOf(question) === 'reframe') return 'is reframed';
    return question.status === 'open' ? 'has no answer' : undefined;
  }
  if (meaningOf(given.question) !== meaningOf(question)) return 'has changed since it was answered';
  return countsAsAnswered(given.answer) ? undefined : 'is reframed';
}

function seedFrom(report: Report, root: string): Result<Seed> {
  const given = givenAnswersTo(report);
  if (!given.ok) return given;
  const answers = new Map(given.value.map((entry) => [entry.answer.id, entry]));
  const seed: Seed = { carried: [], open: [], warnings: [] };
  for (const question of currentQuestionsOf(report)) {
    const entry = answers.get(question.id);
    const origin = entry
      ? { owner: 'user', artifactPath: entry.sidecarPath }
      : { owner: LEAD, artifactPath: report.path };
    if (question.status === 'obsolete') {
      const dropped =
        entry && `has been withdrawn, so its answer (${entry.answer.disposition}) is not carried`;
      if (dropped) seed.warnings.push(warning(origin, question.id, dropped));
      continue;
    }
    const reason = reasonToAskAgain(question, entry);
    if (!reason) {
      seed.carried.push(carriedRowOf(question, report, root, entry?.answer));
      continue;
    }
    const blocks = blocksApproval(question);
    if (blocks) seed.open.push(openRowOf(question));
    const outcome = blocks
      ? 'and it blocks approval, so it stays open in the new ledger'
      : 'so it is not carried; ask it again';
    seed.warnings.push(warning(origin, question.id, `${reason}, ${outcome}`));
  }
  return { ok: true, value: seed };
}

function readSeed(place: LedgerPlace, carryIn: string | undefined): Result<Seed> {
  const path = carryIn ? { ok: true as const, value: realPathOf(resolve(carryIn)) } : carryInOf(place);
  if (!path.ok) return path;
  if (path.value === undefined) return { ok: true, value: { carried: [], open: [], warnings: [] } };
  const report = readReport(path.value);
  if (!report.ok) return report;
  const taskKey = place.run?.manifest.taskKey ?? report.value.taskKey;
  if (taskKey === report.value.taskKey) return seedFrom(report.value, place.root);
  return refuse(
    place.file,
    '',
    `${path.value} is a record of ${quoteValue(report.value.taskKey)}, not of ${quoteValue(taskKey)}`,
  );
}

/** Creates a ledger that carries what the carry-in record and its response answered, and keeps its other blockers open. */
export async function initLedger(place: LedgerPlace, carryIn?: string): Promise<Result<Seed>> {
  const { file } = place;
  const seed = readSeed(place, carryIn);
  if (!seed.ok) return seed;
  const text = ledgerText(
    { activeClarifications: seed.value.open, carriedDecisions: seed.value.carried },
    file,
  );
  if (!text.ok) return text;
  return updateLocked(file.path, file, (current = text.value) =>
    current === text.value
      ? { ok: true, value: { text: current, result: seed.value } }
      : refuse(file, '', 'already exists, and a ledger is never replaced; use "decision carry" to add to it'),
  );
}
