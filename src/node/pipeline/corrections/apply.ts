import { existsSync, rmSync } from 'node:fs';
import { stringify } from 'safe-stable-stringify';
import { sha256Of } from '../../files/sha256.js';
import { refuse, type Result } from '../../../core/json/issue.js';
import { timestampOf } from '../../../core/json/timestamp.js';
import { appendActivity, parseActivities, type Activity } from '../activity.js';
import { LEAD } from '../decisions/ledger.js';
import { readText } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { requiredFileOf, type RunFile } from '../manifest.js';
import { parseNarrative } from '../narrative/parse.js';
import { driftOf, type Check } from './check.js';
import type { OpenLedger } from './ledger.js';
import { patchNarrative } from './patch.js';

const KIND = 'lead-correction-applied';

/** The corrected text. It is read back first: a narrative is never replaced by one that says something else. */
function correctedText({ base, live }: OpenLedger, { draft }: Check): Result<string> {
  const text = patchNarrative(base.narrative, draft.root);
  const reread = parseNarrative(text, live);
  if (reread.ok && stringify(reread.value.values) === stringify(draft.values()))
    return { ok: true, value: text };
  const cause = reread.ok ? 'it would read as other values' : reread.issues[0]?.reason;
  return refuse(
    live,
    '',
    `cannot take these corrections in its present layout (${cause}); replace the field around them whole`,
  );
}

function readActivities(file: RunFile): Result<Activity[]> {
  const text = existsSync(file.path) ? readText(file.path, file) : { ok: true as const, value: '' };
  return text.ok ? parseActivities(text.value, file) : text;
}

/** Writes the narrative. Gives a function that puts back what was there. */
function replaceNarrative(ledger: OpenLedger, text: string): Promise<Result<() => unknown>> {
  const { live } = ledger;
  return updateLocked(live.path, live, (current) => {
    const issues = driftOf(ledger, current ?? text, () => text);
    if (issues.length > 0) return { ok: false, issues };
    const undo = (): unknown =>
      current === undefined
        ? rmSync(live.path)
        : updateLocked(live.path, live, () => ({ ok: true, value: { text: current, result: undefined } }));
    return { ok: true, value: { text, result: undo } };
  });
}

/**
 * Writes the corrected narrative and records the activity; nothing if there is nothing to correct.
 * Applying again, after a kill between the two or not, leaves one narrative and one activity.
 */
export async function applyCorrections(
  ledger: OpenLedger,
  check: Check,
  results?: RunFile,
): Promise<Result<Activity | undefined>> {
  if (!check.ok) return { ok: false, issues: check.issues.filter(({ severity }) => severity === 'error') };
  if (!check.mechanical) {
    const ids = check.pending.map(({ entry }) => entry.id).join(', ');
    return refuse(
      ledger.file,
      'corrections',
      `${ids} must be rewritten by the writer; use "writer run --corrections", or pass --rewrite-results`,
    );
  }
  if (check.corrections.length === 0) return { ok: true, value: undefined };

  const text = correctedText(ledger, check);
  if (!text.ok) return text;
  const events = requiredFileOf(ledger.run, 'leadEventsPath');
  if (!events.ok) return events;
  const earlier = readActivities(events.value);
  if (!earlier.ok) return earlier;

  const undo = await replaceNarrative(ledger, text.value);
  if (!undo.ok) return undo;

  // In code spans, so that the page does not take a correction's id for a row's.
  const ids = check.corrections.map(({ id }) => `\`${id}\``).join(', ');
  const summary = `Applied ${ids} from \`${ledger.file.artifactPath}\`, giving narrative \`${sha256Of(text.value).slice(0, 12)}\`.`;
  const recorded = earlier.value.findLast(({ kind }) => kind === KIND);
  if (recorded?.summary === summary) return { ok: true, value: recorded };
  const activity = await appendActivity(events.value.path, {
    at: timestampOf(new Date()),
    actor: LEAD,
    kind: KIND,
    summary,
    evidenceRefs: [ledger.file, results].flatMap((file) => (file ? `${file.artifactPath}:1` : [])),
  });
  if (!activity.ok) await undo.value();
  return activity;
}
