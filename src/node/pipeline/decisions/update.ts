import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { refuse, type Result } from '../../../core/json/issue.js';
import { jsonText } from '../input-files.js';
import { updateLocked } from '../ledger-lock.js';
import { loadRun, recordFileOf, requiredFileOf, type Run, type RunFile } from '../manifest.js';
import { realPathOf } from '../project-path.js';
import { checkDecisionLedger, LEAD, parseDecisionLedger, type DecisionLedger } from './ledger.js';
import { runsFolderOf } from './task-files.js';

/** A decision ledger, and where the rest of its task lies. */
export interface LedgerPlace {
  file: RunFile;
  root: string;
  runsFolder: string;
  /** Known only from a manifest. */
  run?: Run;
}

export interface LedgerOptions {
  ledger?: string;
  runManifest?: string;
  projectRoot?: string;
}

/** One of `ledger` and `runManifest` must be given. */
export function locateLedger({
  ledger = '',
  runManifest,
  projectRoot = '.',
}: LedgerOptions): Result<LedgerPlace> {
  const named = { owner: LEAD, artifactPath: ledger, path: realPathOf(resolve(ledger)) };
  if (runManifest === undefined) {
    const root = realPathOf(resolve(projectRoot));
    return { ok: true, value: { file: named, root, runsFolder: runsFolderOf(named.path, root) } };
  }
  const run = loadRun(runManifest, projectRoot);
  if (!run.ok) return run;
  const file = ledger
    ? { ok: true as const, value: named }
    : requiredFileOf(run.value, 'approvalDecisionsPath');
  if (!file.ok) return file;
  const { root } = run.value;
  const runsFolder = runsFolderOf(recordFileOf(run.value).path, root);
  return { ok: true, value: { file: file.value, root, runsFolder, run: run.value } };
}

/** A ledger's text, if it would be read back without a fault. */
export function ledgerText(ledger: DecisionLedger, file: RunFile): Result<string> {
  const text = jsonText(ledger);
  const checked = checkDecisionLedger(JSON.parse(text), file);
  return checked.ok ? { ok: true, value: text } : checked;
}

/** Lets `change` edit the ledger while no other process does. A refusal writes nothing. */
export async function updateLedger<T>(
  file: RunFile,
  change: (ledger: DecisionLedger) => Result<T>,
): Promise<Result<T>> {
  if (!existsSync(file.path)) return refuse(file, '', 'does not exist; create it with "decision init"');
  return updateLocked(file.path, file, (current = '') => {
    const ledger = parseDecisionLedger(Buffer.from(current), file);
    if (!ledger.ok) return ledger;
    const result = change(ledger.value);
    if (!result.ok) return result;
    const text = ledgerText(ledger.value, file);
    return text.ok ? { ok: true, value: { text: text.value, result: result.value } } : text;
  });
}
