import { dirname, resolve } from 'node:path';
import { fault, quoteValue, type Issue, type Result } from '../../../core/json/issue.js';
import { recordedAnswerOf } from '../../../core/judge/bound-answers.js';
import { letsWorkProceed } from '../../../core/report/dispositions.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Report } from '../../../core/report/report.js';
import { comesBefore } from '../../../core/report/run-order.js';
import { countsAsAnswered } from '../../../core/sidecar/sidecar.js';
import { isFolder } from '../../files/read.js';
import { isSidecarOf, readSidecarFile } from '../../files/response-files.js';
import { projectPath, realPathOf } from '../project-path.js';
import { carriedRowOf, meaningAcrossRuns } from './carried-row.js';
import {
  givenAnswersTo,
  latestOf,
  refuseUnknownVersion,
  reportsUnder,
  type GivenAnswer,
} from './given-answers.js';
import type { CarriedDecision, DecisionLedger } from './ledger.js';
import { sidecarsUnder } from './task-files.js';
import { currentQuestionsOf } from './unpublished.js';
import { updateLedger, type LedgerPlace } from './update.js';

/** A row of a record. */
type Asked = Pick<GivenAnswer, 'question' | 'report'>;

/** What the task holds on one id. */
interface History {
  /** The rows that ask under this id. A carried row only repeats one of them. */
  asked: Asked[];
  /** The answers in the sidecars that were named, or in all. */
  chosen: GivenAnswer[];
  given: GivenAnswer[];
}

/** A carried row may have lost its options, so it is compared with the question's carried form too. */
function asksTheSame(row: object & { carriedFrom?: unknown }, { question, report }: Asked): boolean {
  const meaning = meaningAcrossRuns(row);
  if (meaning === meaningAcrossRuns(question)) return true;
  return !!row.carriedFrom && meaning === meaningAcrossRuns(carriedRowOf(question, report, '.'));
}

const isSameQuestion = (a: Asked, b: Asked): boolean =>
  asksTheSame(a.question, b) || asksTheSame(b.question, a);

/** Each question that an id stands for. A reframed one gives way to its rewording. */
function distinctQuestions({ asked, chosen }: History): Asked[] {
  const all = [...asked, ...chosen];
  return all
    .filter((entry, index) => all.findIndex((other) => isSameQuestion(entry, other)) === index)
    .filter(
      (entry) =>
        latestOf(chosen.filter((other) => isSameQuestion(entry, other)))?.answer.disposition !== 'reframe',
    );
}

/** A refusal that the lead recorded in a later run is in no sidecar. */
function laterRefusal({ asked }: History, latest: GivenAnswer): Asked | undefined {
  if (!letsWorkProceed(latest.answer.disposition)) return undefined;
  return asked.find((entry) => {
    const recorded = comesBefore(latest.report, entry.report) && recordedAnswerOf(entry.question);
    return recorded && !letsWorkProceed(recorded.disposition) && isSameQuestion(entry, latest);
  });
}

/** The answer to carry, or why there is none. Naming one sidecar picks the question, and never an outdated answer to it. */
function answerToCarry(history: History, isOneSidecar: boolean, root: string): GivenAnswer | string {
  const chosen = latestOf(history.chosen);
  if (!chosen) return 'is not answered in any sidecar of this task';
  const isOfTask = ({ report }: Asked): boolean => report.taskKey === chosen.report.taskKey;
  const latest =
    latestOf([
      ...history.given.filter((entry) => isOfTask(entry) && isSameQuestion(entry, chosen)),
      chosen,
    ]) ?? chosen;
  if (!countsAsAnswered(latest.answer))
    return `is reframed in ${projectPath(root, latest.sidecarPath)}, which is not an answer; ask it again`;
  const refusal = laterRefusal(history, latest);
  if (refusal)
    return `has a later answer, ${refusal.question.disposition}, in ${projectPath(root, refusal.report.path)}; ask it again`;

  const questions = isOneSidecar ? [] : distinctQuestions(history);
  if (questions.length <= 1 && history.chosen.every(isOfTask)) return latest;
  const list = questions.map(
    ({ question, report }) => `${quoteValue(question.statement)} in ${projectPath(root, report.path)}`,
  );
  return `stands for different questions or tasks: ${list.join('; ')}. Name the one sidecar that you mean after --from-responses`;
}

/** Puts an answer in the ledger, in place of an open or carried row that asks exactly the same. */
function putInLedger(ledger: DecisionLedger, given: GivenAnswer, root: string): CarriedDecision | string {
  const row = carriedRowOf(given.question, given.report, root, given.answer);
  const active = ledger.activeClarifications.find(({ id }) => id === row.id);
  const at = ledger.carriedDecisions.findIndex(({ id }) => id === row.id);
  const present = active ?? ledger.carriedDecisions[at];
  if (present && !asksTheSame(present as Clarification, given)) {
    return present.statement === row.statement
      ? `has other options, another expected form or other stakes in this ledger than in ${row.carriedFrom}, where it was answered; ask it again`
      : `stands for different questions: ${quoteValue(present.statement)} in this ledger; ${quoteValue(row.statement)} in ${row.carriedFrom}`;
  }
  if (active?.userInput || active?.resolution)
    return 'has been answered in this run, which an older answer does not replace';
  ledger.activeClarifications = ledger.activeClarifications.filter((other) => other !== active);
  ledger.carriedDecisions[at < 0 ? ledger.carriedDecisions.length : at] = row;
  return row;
}

/** The answers to `ids` that a sidecar, or a newer one to the same report, gives. One that cannot be read might matter. */
function answersIn(
  path: string,
  ids: readonly string[],
  reports: Report[],
  isOurs: (taskKey: string) => boolean,
): Result<GivenAnswer[]> {
  const file = readSidecarFile(path);
  if (!file.sidecar.ok) return file.sidecar;
  const { frontmatter, answers } = file.sidecar.value;
  if (!isOurs(frontmatter['task-key']) || !answers.some(({ id }) => ids.includes(id)))
    return { ok: true, value: [] };
  const report = reports.find((candidate) => isSidecarOf(candidate, file));
  return report
    ? givenAnswersTo(report, ids, path)
    : refuseUnknownVersion(path, frontmatter['source-data-sha256']);
}

/** Carries the latest answer to each id, all or none. `from` is a folder or one sidecar; default: the task's. */
export async function carryAnswers(
  { file, root, runsFolder, run }: LedgerPlace,
  ids: readonly string[],
  from?: string,
): Promise<Result<CarriedDecision[]>> {
  const source = from === undefined ? runsFolder : realPathOf(resolve(from));
  const isOneSidecar = from !== undefined && !isFolder(source);
  const sidecars = isOneSidecar ? [source] : sidecarsUnder(source);
  const isOurs = (taskKey: string): boolean => !run || taskKey.trim() === run.manifest.taskKey.trim();
  const folders = [...(isOneSidecar ? [] : [source]), ...sidecars.map((path) => dirname(dirname(path)))];
  const reports = reportsUnder(...folders, runsFolder).filter(({ taskKey }) => isOurs(taskKey));

  const read = sidecars.map((path) => answersIn(path, ids, reports, isOurs));
  const faults = read.flatMap((result) => (result.ok ? [] : result.issues));
  if (faults.length > 0) return { ok: false, issues: faults };
  const answersOf = (results: Result<GivenAnswer[]>[]): GivenAnswer[] =>
    results.flatMap((result) => (result.ok ? result.value : []));
  const chosen = answersOf(read);
  const given = answersOf(reports.map((report) => givenAnswersTo(report, ids)));
  const asked = reports.flatMap((report) =>
    currentQuestionsOf(report).flatMap((question) => (question.carriedFrom ? [] : { question, report })),
  );

  return updateLedger(file, (ledger) => {
    const issues: Issue[] = [];
    const value = [...new Set(ids)].flatMap((id) => {
      const hasId = ({ question }: Asked): boolean => question.id === id;
      const history = {
        asked: asked.filter(hasId),
        chosen: chosen.filter(hasId),
        given: given.filter(hasId),
      };
      const answer = answerToCarry(history, isOneSidecar, root);
      const row = typeof answer === 'string' ? answer : putInLedger(ledger, answer, root);
      if (typeof row === 'string') issues.push(fault(file, 'carriedDecisions', `${id} ${row}`));
      return typeof row === 'string' ? [] : row;
    });
    return issues.length > 0 ? { ok: false, issues } : { ok: true, value };
  });
}
