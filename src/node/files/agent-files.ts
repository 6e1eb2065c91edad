// What has passed between an agent and a person about a report. A sidecar is named by its version, the hash of its bytes.
import { closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { refuse, type Result } from '../../core/json/issue.js';
import { isObject } from '../../core/json/json-value.js';
import type { Report } from '../../core/report/report.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { describeFileError, isSystemError } from './file-fault.js';
import { makeIgnoredFolder } from './ignored-folder.js';
import { readJsonFile } from './read.js';
import { responsesFolderOf } from './response-files.js';
import { writeAtomic } from './write.js';

/** The agent's replies to the notes of a sidecar, by the note's number. */
export type Replies = Record<number, string>;

/** `asked` marks a report whose review has begun and not ended, and `delivered` a sidecar that an agent has received. */
type Mark = 'asked' | 'delivered';

export const agentFolderOf = (report: Report): string => join(responsesFolderOf(report), '.agent');

const pathOf = (report: Report, hash: string, ending: string): string =>
  join(agentFolderOf(report), `${report.seq}.${hash.slice(0, 24)}.${ending}`);

/** Gives false if the mark was set already. Of several processes that set one mark, exactly one gets true. */
export function setMark(report: Report, hash: string, mark: Mark): Result<boolean> {
  const path = pathOf(report, hash, mark);
  const folder = makeIgnoredFolder(agentFolderOf(report));
  if (!folder.ok) return folder;
  try {
    closeSync(openSync(path, 'wx'));
    return { ok: true, value: true };
  } catch (error) {
    if (isSystemError(error) && existsSync(path)) return { ok: true, value: false };
    return refuse(userOrigin(path), '', `cannot be written: ${describeFileError(error)}`);
  }
}

export function clearMark(report: Report, hash: string, mark: Mark): void {
  rmSync(pathOf(report, hash, mark), { force: true });
}

export function readReplies(report: Report, version: string | null): Replies | undefined {
  if (version === null) return undefined;
  const path = pathOf(report, version, 'replies.json');
  const data = readJsonFile(path, userOrigin(path));
  const isSound =
    data.ok && isObject(data.value) && Object.values(data.value).every((text) => typeof text === 'string');
  return isSound ? (data.value as Replies) : undefined;
}

/** Adds to the replies that are there, so that a command that is run again without them loses none. */
export function keepReplies(report: Report, version: string, replies: Replies): Result<string> {
  const path = pathOf(report, version, 'replies.json');
  const folder = makeIgnoredFolder(agentFolderOf(report));
  if (!folder.ok) return folder;
  return writeAtomic(path, JSON.stringify({ ...readReplies(report, version), ...replies }), userOrigin(path));
}
