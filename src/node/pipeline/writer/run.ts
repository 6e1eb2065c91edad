import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { warning, type Issue, type Result } from '../../../core/json/issue.js';
import { applyCorrections } from '../corrections/apply.js';
import { checkCorrections } from '../corrections/check.js';
import type { OpenLedger } from '../corrections/ledger.js';
import type { Run, RunFile } from '../manifest.js';
import { runWorker, type Worker } from '../worker.js';
import { authoringPrompt } from './authoring-prompt.js';
import { correctionPrompt, resultsFileOf } from './correction-prompt.js';
import { readNarrative } from '../narrative/read.js';
import { type WriterFiles } from './files.js';
import { guardNarrative } from './guard.js';
import { pointerIssues } from './pointer.js';
import type { Prompt } from './prompt.js';

export interface Written {
  narrative: RunFile;
  warnings: Issue[];
}

/** Done means a narrative that parses and a pointer record. Its values are for `corrections check` to judge. */
function collect(run: Run, files: WriterFiles): Result<Written> {
  const narrative = readNarrative(files.narrative);
  const issues = [...(narrative.ok ? [] : narrative.issues), ...pointerIssues(run, files)];
  if (issues.length > 0) return { ok: false, issues };
  const warnings = existsSync(files.audit.path)
    ? []
    : [warning(files.audit, '', 'the reading audit was not written')];
  return { ok: true, value: { narrative: files.narrative, warnings } };
}

function dispatch(
  run: Run,
  worker: Worker,
  { text, files }: Prompt,
  collect: () => Result<Written> | Promise<Result<Written>>,
  results?: RunFile,
): Promise<Result<Written>> {
  const env = {
    FINAL_REPORT_NARRATIVE: files.narrative.path,
    FINAL_REPORT_POINTER: files.pointer.path,
    FINAL_REPORT_AUDIT: files.audit.path,
    ...(results && { FINAL_REPORT_REWRITE_RESULTS: results.path }),
  };
  for (const path of Object.values(env)) mkdirSync(dirname(path), { recursive: true });
  return runWorker(worker, { prompt: text, cwd: run.root, env, origin: files.narrative, collect });
}

/** Has the writer write the whole narrative. One that does not parse is sent back once, with the parser's message. */
export async function runAuthoring(
  run: Run,
  worker: Worker,
  instruction?: RunFile,
): Promise<Result<Written>> {
  const prompt = authoringPrompt(run, instruction);
  if (!prompt.ok) return prompt;
  const { files } = prompt.value;
  return guardNarrative(run, files.narrative, async () => {
    const first = await dispatch(run, worker, prompt.value, () => collect(run, files));
    if (first.ok || !existsSync(files.narrative.path) || readNarrative(files.narrative).ok) return first;
    const again = authoringPrompt(run, instruction);
    return again.ok ? dispatch(run, worker, again.value, () => collect(run, files)) : again;
  });
}

/** Has the writer supply a ledger's rewrites. They are applied here too, in case it cannot run commands. */
export async function runRewrites(
  ledger: OpenLedger,
  worker: Worker,
  program: readonly string[],
): Promise<Result<Written>> {
  const { run } = ledger;
  const prompt = correctionPrompt(ledger, program);
  if (!prompt.ok) return prompt;
  const { files } = prompt.value;
  const results = resultsFileOf(ledger);
  // Values left by an earlier attempt must not pass for this one's.
  if (existsSync(results.path)) renameSync(results.path, `${results.path}.old`);
  const applyResults = async (): Promise<Result<Written>> => {
    const issues = pointerIssues(run, files);
    if (issues.length > 0) return { ok: false, issues };
    const applied = await applyCorrections(ledger, checkCorrections(ledger, results), results);
    return applied.ok ? collect(run, files) : applied;
  };
  return guardNarrative(run, files.narrative, () =>
    dispatch(run, worker, prompt.value, applyResults, results),
  );
}
