import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fault, refuse, warning, type Issue, type Result } from '../../../core/json/issue.js';
import { REPORT_WRITER } from '../../../core/report/owners.js';
import { readBytes } from '../../files/read.js';
import { writeRunFile } from '../../files/write.js';
import { applyCorrections } from '../corrections/apply.js';
import { checkCorrections } from '../corrections/check.js';
import { openLedger, type OpenLedger } from '../corrections/ledger.js';
import { LEAD } from '../decisions/ledger.js';
import { modifiedAt, type Invocation } from '../dispatch/invocations.js';
import type { Ending } from '../dispatch/process.js';
import type { Request, Role, RoleFiles, RolePrompt } from '../dispatch/role.js';
import {
  fileInRun,
  fileOf,
  narrativeFileOf,
  runFile,
  runTag,
  RUNTIME,
  type Run,
  type RunFile,
} from '../manifest.js';
import { readNarrative } from '../narrative/read.js';
import { authoringPrompt } from './authoring-prompt.js';
import { correctionPrompt, resultsFileOf } from './correction-prompt.js';
import { auditFileOf, keepAttempt, pointerFileOf, type WriterFiles } from './files.js';
import { pointerIssues } from './pointer.js';
import { framePrompt } from './prompt.js';

const UNUSABLE = 'required worker artifact is unusable: narrative does not parse';

function filesOf(run: Run): Result<RoleFiles> {
  const narrative = narrativeFileOf(run);
  if (!narrative.ok) return narrative;
  const pointer = pointerFileOf(run, narrative.value);
  if (!pointer.ok) return pointer;
  const prompt =
    fileOf(run, 'promptHistoryPath') ??
    fileInRun(run, `prompts/report-writer-prompt-${runTag(run)}.md`, RUNTIME);
  return {
    ok: true,
    value: { result: narrative.value, workerResult: pointer.value, completion: pointer.value, prompt },
  };
}

function writerFilesOf(run: Run, { resultPath, workerResultPath }: Invocation): WriterFiles {
  return {
    narrative: runFile(run, resultPath, REPORT_WRITER),
    pointer: runFile(run, workerResultPath, REPORT_WRITER),
    audit: auditFileOf(run),
  };
}

function ledgerOf(
  run: Run,
  { correctionsPath }: Pick<Invocation, 'correctionsPath'>,
): Result<OpenLedger> | undefined {
  return correctionsPath === undefined ? undefined : openLedger(run, resolve(run.root, correctionsPath));
}

function promptOf(run: Run, request: Request, files: RoleFiles, history: RunFile): Result<RolePrompt> {
  const { instructionPath, retryOf } = request;
  const optional = (path: string | undefined, owner: string): RunFile | undefined =>
    path === undefined ? undefined : runFile(run, path, owner);
  const ledger = ledgerOf(run, request);
  if (ledger?.ok === false) return ledger;
  const body = ledger
    ? correctionPrompt(ledger.value)
    : authoringPrompt(
        run,
        files.result,
        optional(instructionPath, LEAD),
        optional(retryOf?.keptPath, REPORT_WRITER),
      );
  if (!body.ok) return body;
  const writerFiles = { narrative: files.result, pointer: files.workerResult, audit: auditFileOf(run) };
  const text = framePrompt(run, writerFiles, history, body.value);
  return { ok: true, value: { text, instructionPath, restorePath: body.value.before?.artifactPath } };
}

/** The narrative that is there now must be the one that the prompt was made for, or a failure would undo other work. */
function checkUnchanged(run: Run, narrative: RunFile, { restorePath }: Invocation): Result<unknown> {
  if (!existsSync(narrative.path) || isSameAs(run, narrative, restorePath))
    return { ok: true, value: undefined };
  return refuse(
    narrative,
    '',
    'has changed since this prompt was made; make a new prompt, or take the result with "agent-prompt link-result"',
  );
}

function isSameAs(run: Run, narrative: RunFile, path: string | undefined): boolean {
  if (path === undefined) return false;
  const [one, other] = [narrative.path, resolve(run.root, path)].map((file) => readBytes(file, narrative));
  return !!one?.ok && !!other?.ok && one.value.equals(other.value);
}

function begin(run: Run, invocation: Invocation): Result<Record<string, string>> {
  const { narrative, pointer, audit } = writerFilesOf(run, invocation);
  const unchanged = checkUnchanged(run, narrative, invocation);
  if (!unchanged.ok) return unchanged;
  const ledger = ledgerOf(run, invocation);
  if (ledger?.ok === false) return ledger;
  const results = ledger && resultsFileOf(ledger.value).path;
  // Values left by an earlier attempt must not pass for this one's.
  if (results && existsSync(results)) renameSync(results, `${results}.old`);
  mkdirSync(dirname(audit.path), { recursive: true });
  return {
    ok: true,
    value: {
      FINAL_REPORT_NARRATIVE: narrative.path,
      FINAL_REPORT_POINTER: pointer.path,
      FINAL_REPORT_AUDIT: audit.path,
      ...(results && { FINAL_REPORT_REWRITE_RESULTS: results }),
    },
  };
}

function narrativeIssues(run: Run, { narrative, pointer }: WriterFiles, { kind }: Ending): Issue[] {
  if (!existsSync(narrative.path)) return [fault(narrative, '', 'required worker artifact was not produced')];
  const read = readNarrative(narrative);
  if (!read.ok)
    return read.issues.map((issue, at) =>
      at > 0 ? issue : { ...issue, reason: `${UNUSABLE}: ${issue.reason}` },
    );
  const [written = 0, pointed = 0] = [narrative, pointer].map(({ path }) => modifiedAt(run, path));
  const wasCutOff = (kind === 'failed' || kind === 'timeout') && written > pointed;
  return wasCutOff
    ? [fault(narrative, '', 'was still being written after the pointer record, so it may be cut off')]
    : [];
}

/** A writer is done with a narrative that parses and a pointer record. `corrections check` judges the values. */
async function collect(run: Run, invocation: Invocation, ending: Ending): Promise<Result<Issue[]>> {
  const files = writerFilesOf(run, invocation);
  const ledger = ledgerOf(run, invocation);
  if (ledger?.ok === false) return ledger;
  const issues = [...(ledger ? [] : narrativeIssues(run, files, ending)), ...pointerIssues(run, files)];
  if (issues.length > 0) return { ok: false, issues };
  if (ledger) {
    // The writer may not be allowed to run commands, so its values are applied here too.
    const results = resultsFileOf(ledger.value);
    const applied = await applyCorrections(ledger.value, checkCorrections(ledger.value, results), results);
    if (!applied.ok) return applied;
  }
  const warnings = existsSync(files.audit.path)
    ? []
    : [warning(files.audit, '', 'the reading audit was not written')];
  return { ok: true, value: warnings };
}

/** The writer writes in place, so after a failure its work is copied aside and the narrative put back. */
function undo(run: Run, invocation: Invocation): Result<RunFile | undefined> {
  const { narrative } = writerFilesOf(run, invocation);
  const { restorePath } = invocation;
  if (isSameAs(run, narrative, restorePath)) return { ok: true, value: undefined };
  const copy = existsSync(narrative.path) ? keepAttempt(run, narrative) : undefined;
  if (copy?.ok === false) return copy;
  if (restorePath === undefined) {
    rmSync(narrative.path, { force: true });
  } else {
    const before = readBytes(resolve(run.root, restorePath), narrative);
    const restored = before.ok ? writeRunFile(narrative, before.value) : before;
    if (!restored.ok) return restored;
  }
  return { ok: true, value: copy?.value };
}

/** A narrative that does not parse is sent back once, with the parser's message. */
function deservesRetry(run: Run, { keptPath, correctionsPath }: Invocation): boolean {
  return (
    !correctionsPath && keptPath !== undefined && !readNarrative(runFile(run, keptPath, REPORT_WRITER)).ok
  );
}

export const WRITER_ROLE: Role = { filesOf, promptOf, begin, collect, undo, deservesRetry };
