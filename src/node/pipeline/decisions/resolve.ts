import { refuse, type Result } from '../../../core/json/issue.js';
import type { GivenAnswer } from '../../../core/generated/answers.js';
import { parseActivities } from '../activity.js';
import { readText } from '../input-files.js';
import { fileOf, type Run } from '../manifest.js';
import type { ActiveClarification } from './ledger.js';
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

/** The row after a resolution, or why it is refused. An answer follows the same rules as on the page. */
function resolved(row: ActiveClarification, resolution: Resolution): ActiveClarification | string {
  const { status, resolution: earlier, ...open } = row;
  const { checkRefs, obsolete, ...given } = resolution;
  if (obsolete) return { ...row, status: 'obsolete' };
  if (status === 'obsolete') return 'is obsolete; add a new question';

  const { problems, body } = resolveOne(row, given);
  const [answer] = body.answers;
  if (problems[0]) return problems[0].reason;
  const next = answer
    ? {
        ...open,
        userInput: answer.value,
        disposition: answer.disposition,
        userRationale: answer.rationale || undefined,
      }
    : open;
  if (!next.userInput || next.disposition === 'reframe')
    return "has no answer; give the person's with --answer or --option (reframe leaves a question open)";
  if (
    earlier &&
    (next.userInput !== row.userInput || next.disposition !== (row.disposition ?? next.disposition))
  )
    return 'is already resolved with another answer; add a new question';
  const allRefs = [...new Set([...(earlier?.checkRefs ?? []), ...checkRefs])];
  return allRefs.length > 0 ? { ...next, resolution: { checkRefs: allRefs } } : next;
}

/** Records the answer to one of this run's questions. With no `checkRefs` it is answered, not yet resolved. */
export async function resolveQuestion(
  { file, run }: LedgerPlace,
  resolution: Resolution,
): Promise<Result<string>> {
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
    const issues = resolution.obsolete ? [] : checkQuestion(row, file);
    if (issues.length > 0) return { ok: false, issues };
    const next = resolved(row, resolution);
    if (typeof next === 'string')
      return refuse(file, `activeClarifications[${index}]`, next.includes(id) ? next : `${id} ${next}`);
    activeClarifications[index] = next;
    return { ok: true, value: id };
  });
}
