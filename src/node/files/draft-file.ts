import { existsSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { validate } from '../../core/generated/stored-draft.validate.js';
import { quoteValue, refuse, warning, type Issue, type Origin, type Result } from '../../core/json/issue.js';
import { childOf } from '../../core/json/json-value.js';
import type { Report } from '../../core/report/load.js';
import { readJson } from '../../core/json/read-json.js';
import { checkSchema } from '../../core/json/schema-issues.js';
import { DRAFT_VERSION, merge, type Draft } from '../../core/response/draft/draft.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { makeIgnoredFolder } from './ignored-folder.js';
import { withLock } from './lock.js';
import { readBytes } from './read.js';
import { draftPathFor } from './response-files.js';
import { shortHash } from './sha256.js';
import { writeAtomic } from './write.js';

export interface DraftFile {
  path: string;
  taskKey: string;
}

export function draftFileFor(report: Report): DraftFile {
  return { path: draftPathFor(report), taskKey: report.taskKey };
}

const stored = ({ taskKey }: DraftFile, draft: unknown): object => ({
  version: DRAFT_VERSION,
  taskKey,
  draft,
});

function checkStored(file: DraftFile, data: unknown, origin: Origin): Result<Draft> {
  const version = childOf(data, 'version');
  if (typeof version === 'number' && version !== DRAFT_VERSION) {
    const reason = `is ${version}, but this release of final-report-viewer reads only version ${DRAFT_VERSION}`;
    return refuse(origin, 'version', reason);
  }
  const checked = checkSchema(validate, data, origin);
  if (!checked.ok) return checked;
  const { taskKey, draft } = checked.value;
  if (taskKey !== file.taskKey) return refuse(origin, 'taskKey', `is another task's: ${quoteValue(taskKey)}`);
  // The generated type cannot say what the schema does: that every field is a value.
  return { ok: true, value: draft as unknown as Draft };
}

/** Whether what a page has sent could be stored and read again. */
export function checkChanges(file: DraftFile, changes: unknown, origin: Origin): Result<Draft> {
  return checkStored(file, stored(file, changes), origin);
}

function parseStored(file: DraftFile, bytes: Uint8Array): Result<Draft> {
  const origin = userOrigin(file.path);
  const data = readJson(bytes, origin);
  return data.ok ? checkStored(file, data.value, origin) : data;
}

export function readDraft(file: DraftFile): Result<Draft> {
  if (!existsSync(file.path)) return { ok: true, value: {} };
  const bytes = readBytes(file.path, userOrigin(file.path));
  return bytes.ok ? parseStored(file, bytes.value) : bytes;
}

function mergeInto(file: DraftFile, changes: Draft): Result<Issue[]> {
  const origin = userOrigin(file.path);
  const bytes = existsSync(file.path) ? readBytes(file.path, origin) : undefined;
  if (bytes && !bytes.ok) return bytes;

  const old = bytes && parseStored(file, bytes.value);
  const warnings: Issue[] = [];
  if (bytes && !old?.ok) {
    const aside = `${file.path}.${shortHash(bytes.value)}.old`;
    renameSync(file.path, aside);
    warnings.push(warning(origin, '', `could not be used, and is kept as ${aside}`));
  }
  const text = JSON.stringify(stored(file, merge(old?.ok ? old.value : {}, changes)));
  const written = writeAtomic(file.path, text, origin);
  return written.ok ? { ok: true, value: warnings } : written;
}

/** Merges changes into the draft on disk, which other servers may be changing too. Gives warnings. */
export async function keepChanges(file: DraftFile, changes: Draft): Promise<Result<Issue[]>> {
  // Words that the person has not sent yet must not be committed along with the run.
  const folder = makeIgnoredFolder(dirname(file.path));
  if (!folder.ok) return folder;
  return withLock(
    userOrigin(file.path),
    () => file.path,
    () => mergeInto(file, changes),
  );
}
