import { existsSync } from 'node:fs';
import type { Correction } from '../../../core/generated/report-writer-corrections-v1.0.js';
import { formatFieldPath, parseFieldPath, type PathStep } from '../../../core/json/field-path.js';
import { fault, hasError, warning, type Issue } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { assemble } from '../assembly/assemble.js';
import { readInputs } from '../assembly/inputs.js';
import { readText } from '../input-files.js';
import type { RunFile } from '../manifest.js';
import { withLines } from '../narrative/source-lines.js';
import { staleStepCounts } from '../narrative/step-counts.js';
import type { Draft } from './draft.js';
import { readRewriteResults, staleHash, type OpenLedger } from './ledger.js';
import { makeCorrections, type Rewrite } from './operations.js';
import { patchNarrative } from './patch.js';

export interface Check {
  ok: boolean;
  /** The ledger can be applied as it is, with no writer. */
  mechanical: boolean;
  /** The ledger's own, then the derived step counts. */
  corrections: (Pick<Correction, 'id' | 'op' | 'path'> & {
    replacement?: unknown;
    current?: unknown;
    derived?: true;
  })[];
  issues: Issue[];
  draft: Draft;
  pending: Rewrite[];
}

function deriveStepCounts(draft: Draft): Check['corrections'] {
  const ledgerPath = draft.ledgerPaths();
  return staleStepCounts(draft.values()).map(({ steps, written, count }, index) => {
    const place = ledgerPath(steps);
    draft.set(place, count);
    const op = written === undefined ? 'add' : 'replace';
    const path = formatFieldPath(place);
    return { id: `step-count-${index + 1}`, op, path, replacement: count, current: written, derived: true };
  });
}

const isWithin = (steps: readonly PathStep[], { steps: field }: Rewrite): boolean =>
  field.every((step, at) => step === steps[at]);

/**
 * What assembly would say of the proposed narrative, in paths that can be pasted into this ledger. The
 * other owners' inputs need not exist yet, and their faults are only warnings here.
 */
function defectsOf({ run, live, base }: OpenLedger, draft: Draft, pending: readonly Rewrite[]): Issue[] {
  const proposed = { text: '', values: draft.values(), sections: new Map() };
  const inputs = readInputs(run, { origin: live, value: proposed });
  const unread = new Set(inputs.issues);
  const found = assemble(inputs).issues.filter((issue) => !unread.has(issue));

  const ledgerPath = draft.ledgerPaths();
  const writers = found.flatMap((issue) => {
    if (issue.owner !== REPORT_WRITER) return [];
    const path = parseFieldPath(issue.fieldPath);
    if (!path.ok) return issue;
    const steps = ledgerPath(path.steps);
    // What a rewrite is about to replace is judged when its value comes.
    return pending.some((rewrite) => isWithin(steps, rewrite))
      ? []
      : { ...issue, fieldPath: formatFieldPath(steps) };
  });
  const others = found.filter(({ owner }) => owner !== REPORT_WRITER);
  return [
    ...withLines(writers, base.narrative),
    ...others.map((issue) => warning(issue, issue.fieldPath, issue.reason)),
  ];
}

/** Applying starts from the base, so whatever else has happened to the live narrative would be lost. */
export function driftOf(
  { file, live, base }: OpenLedger,
  liveText: string,
  corrected: () => string,
): Issue[] {
  if (liveText === base.narrative.text || liveText === corrected()) return [];
  const reason = `is stale: ${live.artifactPath} has changed since this copy was made, and applying would undo that; start a new ledger with "corrections init"`;
  return [fault(file, 'baseNarrativePath', reason)];
}

function liveIssues(ledger: OpenLedger, draft: Draft): Issue[] {
  if (!existsSync(ledger.live.path)) return [];
  const text = readText(ledger.live.path, ledger.live);
  return text.ok
    ? driftOf(ledger, text.value, () => patchNarrative(ledger.base.narrative, draft.root))
    : text.issues;
}

/** Makes a ledger's corrections on a scratch copy of its base, and lists every defect of the result. */
export function checkCorrections(ledger: OpenLedger, resultsFile?: RunFile): Check {
  const { file, entries, base, boundTo } = ledger;
  const results = resultsFile && readRewriteResults(ledger, resultsFile);
  const rewritten = results?.ok ? results.value : {};
  const {
    draft,
    pending,
    issues: refusals,
  } = makeCorrections(base.narrative.values, entries, rewritten, file);
  const corrections = [...entries, ...deriveStepCounts(draft)];
  const issues = [
    ...staleHash(boundTo, ledger, file),
    ...liveIssues(ledger, draft),
    ...(results?.ok === false ? results.issues : []),
    ...refusals,
    ...defectsOf(ledger, draft, pending),
  ];
  const ok = !hasError(issues);
  return { ok, mechanical: ok && pending.length === 0, corrections, issues, draft, pending };
}
