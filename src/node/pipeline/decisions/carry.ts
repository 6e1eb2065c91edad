import { dirname, resolve } from 'node:path';
import { readReport } from '../../files/read-report.js';
import { isFolder } from '../../files/read.js';
import { fault, quoteValue, type Issue, type Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { questionsOf } from '../../../core/report/record.js';
import { countsAsAnswered } from '../../../core/sidecar/sidecar.js';
import { asInline } from '../../../core/sidecar/text.js';
import { projectPath, realPathOf } from '../project-path.js';
import { carriedRowOf } from './carried-row.js';
import { readGivenAnswers, type GivenAnswer } from './given-answers.js';
import type { CarriedDecision, DecisionLedger } from './ledger.js';
import { recordsUnder, sidecarsUnder } from './task-files.js';
import { updateLedger, type LedgerPlace } from './update.js';

const wordingOf = ({ statement }: { statement: string }): string => asInline(statement);

/** Each question that an id stands for, with a record that asks it. A reframed one gives way to its rewording. */
function meaningsOf(
  id: string,
  given: readonly GivenAnswer[],
  reports: readonly Report[],
): Map<string, Report> {
  const meanings = new Map<string, Report>();
  for (const report of reports) {
    const question = questionsOf(report.record).find((row) => row.id === id);
    if (question) meanings.set(wordingOf(question), report);
  }
  for (const { answer, question, report } of given) {
    if (countsAsAnswered(answer)) meanings.set(wordingOf(question), report);
    else meanings.delete(wordingOf(question));
  }
  return meanings;
}

function rowFor(
  id: string,
  all: readonly GivenAnswer[],
  reports: readonly Report[],
  root: string,
): CarriedDecision | string {
  const given = all.filter(({ answer }) => answer.id === id);
  const latest = given.at(-1);
  if (!latest) return 'is not answered in any sidecar of this task';
  if (!countsAsAnswered(latest.answer))
    return `is reframed in ${projectPath(root, latest.sidecarPath)}, which is not an answer; ask it again`;
  const meanings = [...meaningsOf(id, given, reports)];
  if (meanings.length === 1 && given.every(({ report }) => report.taskKey === latest.report.taskKey))
    return carriedRowOf(latest.question, latest.report, root, latest.answer);
  const list = meanings.map(([wording, { path }]) => `${quoteValue(wording)} in ${projectPath(root, path)}`);
  return `stands for different questions or tasks: ${list.join('; ')}. Name the one sidecar that you mean after --from-responses`;
}

/** Puts a carried row in the ledger, in place of an open or carried row that asks the same. */
function place(ledger: DecisionLedger, row: CarriedDecision): string | undefined {
  const active = ledger.activeClarifications.find(({ id }) => id === row.id);
  const at = ledger.carriedDecisions.findIndex(({ id }) => id === row.id);
  const present = active ?? ledger.carriedDecisions[at];
  if (present && wordingOf(present) !== wordingOf(row))
    return `stands for different questions: ${quoteValue(present.statement)} in this ledger; ${quoteValue(row.statement)} in ${row.carriedFrom}`;
  if (active?.userInput || active?.resolution)
    return 'has been answered in this run, which an older answer does not replace';
  ledger.activeClarifications = ledger.activeClarifications.filter((other) => other !== active);
  ledger.carriedDecisions[at < 0 ? ledger.carriedDecisions.length : at] = row;
  return undefined;
}

/** Carries the latest answer to each id, all or none. `from` is a folder or one sidecar; default: the task's. */
export async function carryAnswers(
  { file, root, runsFolder, run }: LedgerPlace,
  ids: readonly string[],
  from?: string,
): Promise<Result<CarriedDecision[]>> {
  const source = from === undefined ? runsFolder : realPathOf(resolve(from));
  const isOne = from !== undefined && !isFolder(source);
  const sidecars = isOne ? [source] : sidecarsUnder(source);
  const isOurs = (taskKey: string): boolean => !run || taskKey.trim() === run.manifest.taskKey.trim();

  const folders = new Set([...(isOne ? [] : [source]), ...sidecars.map((path) => dirname(dirname(path)))]);
  const reports = [...new Set([...folders].flatMap(recordsUnder))]
    .map(readReport)
    .flatMap((report) => (report.ok && isOurs(report.value.taskKey) ? report.value : []));
  const given = readGivenAnswers(
    sidecars,
    reports,
    ({ frontmatter, answers }) =>
      isOurs(frontmatter['task-key']) && answers.some(({ id }) => ids.includes(id)),
  );
  if (!given.ok) return given;

  return updateLedger(file, (ledger) => {
    const issues: Issue[] = [];
    const value = [...new Set(ids)].flatMap((id) => {
      const row = rowFor(id, given.value, isOne ? [] : reports, root);
      const refusal = typeof row === 'string' ? row : place(ledger, row);
      if (refusal) issues.push(fault(file, 'carriedDecisions', `${id} ${refusal}`));
      return typeof row === 'string' ? [] : row;
    });
    return issues.length > 0 ? { ok: false, issues } : { ok: true, value };
  });
}
