import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import type { GivenAnswer } from '../../../core/generated/answers.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { isSameAnswer, latestAnswerOf, recordedAnswerOf } from '../../../core/judge/bound-answers.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { letsWorkProceed } from '../../../core/report/dispositions.js';
import type { Clarification } from '../../../core/report/record.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { readReport } from '../../files/read-report.js';
import { parseActivities } from '../activity.js';
import { readText } from '../input-files.js';
import { fileOf, recordFileOf, type Run } from '../manifest.js';
import { projectPath } from '../project-path.js';
import { givenAnswersTo, latestOf, reportsUnder } from './given-answers.js';
import { withAnswer, withoutOutdatedAnswer, wordingHashOf, type ActiveClarification } from './ledger.js';
import { checkQuestion, resolveOne } from './question-checks.js';
import { updateLedger, type LedgerPlace } from './update.js';

/** The person's answer, as an answers file gives it, and the activities that checked it. */
export interface Resolution extends GivenAnswer {
  checkRefs: string[];
  obsolete?: boolean;
}

/** Assembly would find this too, but by then the ledger would hold it. */
function checkRefFault(run: Run | undefined, { id, checkRefs }: Resolution): string | undefined {
  const malformed = checkRefs.find((ref) => !/^A-\d+$/.test(ref));
  if (malformed !== undefined) return `${malformed} is not an activity id such as A-001`;
  const file = run && checkRefs.length > 0 ? fileOf(run, 'leadEventsPath') : undefined;
  if (!file) return undefined;
  const text = readText(file.path, file);
  const rows = text.ok ? parseActivities(text.value, file) : text;
  if (!rows.ok) return `${file.artifactPath}: ${rows.issues[0]?.reason}`;
  const checks = new Set(
    rows.value.filter((row) => row.clarificationRefs?.includes(id)).map((row) => row.id),
  );
  const stray = checkRefs.find((ref) => !checks.has(ref));
  return stray && `${stray} is not a row of ${file.artifactPath} that names ${id} in its clarificationRefs`;
}

/** An answer that the person has exported, with the file that holds it. */
type Exported = Answer & { path: string };

/** The person's latest word on this very row, if they gave it on the page. With a manifest, only this run's page counts. */
function exportedAnswerTo(row: Clarification, { run, runsFolder, root }: LedgerPlace): Exported | undefined {
  const own = run && readReport(recordFileOf(run).path);
  const reports = own ? (own.ok ? [own.value] : []) : reportsUnder(runsFolder);
  const given = reports
    .map((report) => givenAnswersTo(report, [row.id]))
    .flatMap((read) => (read.ok ? read.value : []));
  const latest = latestOf(given.filter(({ question }) => meaningOf(question) === meaningOf(row)));
  if (!latest || latestAnswerOf(latest.question, row, latest.answer) !== latest.answer) return undefined;
  return { ...latest.answer, path: projectPath(root, latest.sidecarPath) };
}

/** The lead may add a refusal that the person made elsewhere, or the answer to a reframed question, but no other. */
function contradicts(answer: Answer, exported: Answer): boolean {
  return (
    exported.disposition !== 'reframe' &&
    letsWorkProceed(answer.disposition) &&
    !isSameAnswer(answer, exported)
  );
}

/** The row after a resolution, or why it is refused. An answer follows the same rules as on the page. */
function resolved(
  row: ActiveClarification,
  resolution: Resolution,
  place: LedgerPlace,
): ActiveClarification | string {
  const { status, resolution: earlier, ...open } = row;
  const { checkRefs, obsolete, ...given } = resolution;
  if (obsolete) return { ...row, status: 'obsolete' };
  if (status === 'obsolete') return 'is obsolete; add a new question';

  const { problems, body } = resolveOne(row, given);
  if (problems[0]) return problems[0].reason;
  const [typed] = body.answers;
  const exported = exportedAnswerTo(row as Clarification, place);
  if (typed && exported && contradicts(typed, exported))
    return `was answered ${quoteValue(exported.value)} (${exported.disposition}) in ${exported.path}; give no answer to record that one, or have the person export another`;

  const recorded = recordedAnswerOf(row as Clarification);
  const answer = typed ?? exported ?? recorded;
  if (!answer?.value || answer.disposition === 'reframe')
    return "has no answer; give the person's with --answer or --option (reframe leaves a question open)";
  if (earlier && !isSameAnswer(answer, recorded))
    return 'is already resolved with another answer; add a new question';
  const next = { ...withAnswer(open, answer), answeredWording: wordingHashOf(row) };
  const allRefs = [...new Set([...(earlier?.checkRefs ?? []), ...checkRefs])];
  return allRefs.length > 0 ? { ...next, resolution: { checkRefs: allRefs } } : next;
}

/** Records the answer to one of this run's questions. With no `checkRefs` it is answered, not yet resolved. */
export async function resolveQuestion(
  place: LedgerPlace,
  resolution: Resolution,
): Promise<Result<ActiveClarification>> {
  const { file, run } = place;
  const { id } = resolution;
  const refFault = checkRefFault(run, resolution);
  if (refFault) return refuse(file, 'resolution.checkRefs', refFault);
  return updateLedger(file, ({ activeClarifications, carriedDecisions }) => {
    const index = activeClarifications.findIndex((row) => row.id === id);
    const row = activeClarifications[index];
    if (!row) {
      const isCarried = carriedDecisions.some((carried) => carried.id === id);
      return refuse(
        file,
        '',
        `${id} ${isCarried ? 'is carried: it was decided in another run' : 'is not in this ledger'}`,
      );
    }
    const issues = resolution.obsolete ? [] : checkQuestion(row, file, run?.manifest.taskType);
    if (issues.length > 0) return { ok: false, issues };
    const next = resolved(withoutOutdatedAnswer(row), resolution, place);
    if (typeof next === 'string')
      return refuse(file, `activeClarifications[${index}]`, next.includes(id) ? next : `${id} ${next}`);
    activeClarifications[index] = withSpellingsOf(row, next);
    return { ok: true, value: next };
  });
}
