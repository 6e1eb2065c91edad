import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Result } from '../../core/json/issue.js';
import { lostBlocks, type Loss } from '../../core/judge/loss.js';
import { questionsOf } from '../../core/report/record.js';
import type { Report } from '../../core/report/report.js';
import { loadSidecar, userOrigin } from '../../core/response/read-sidecar.js';
import { serializeSidecar } from '../../core/sidecar/serialize.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { newestFirst, versionOf } from './find-response.js';
import { withLock } from './lock.js';
import {
  readSidecarFile,
  shownQuestionsPathFor,
  sidecarFilesOf,
  sidecarPathFor,
  usualSidecarPathFor,
  type SidecarFile,
} from './response-files.js';
import { keepRound } from './rounds.js';
import { sha256Of, shortHash } from './sha256.js';
import { writeAtomic } from './write.js';

export interface SaveOptions {
  /** The person has agreed to the loss. */
  force?: boolean;
  /** The version of the sidecar that the page last saw, or `null` if it saw none. Even `force` replaces no other. */
  expected?: string | null;
}

/** With a `loss`, nothing was written, and the path and version are those of the sidecar that is there. */
export interface Saved {
  path: string;
  version: string;
  loss?: Loss;
}

function lossOf(old: SidecarFile, sidecar: Sidecar, { force, expected }: SaveOptions): Loss | undefined {
  const isUnseen = expected !== undefined && expected !== versionOf(old);
  if (force && !isUnseen) return undefined;
  if (!old.sidecar.ok) return { kind: 'unreadable' };
  return isUnseen ? { kind: 'unseen', sidecar: old.sidecar.value } : lostBlocks(old.sidecar.value, sidecar);
}

function copyToHistory({ path, bytes, sidecar }: SidecarFile): Result<unknown> {
  if (!bytes) return sidecar;
  // The name does not end in .md, so that readers of *.md do not count it.
  const copy = join(dirname(path), '.history', `${basename(path)}.${shortHash(bytes)}.old`);
  return writeAtomic(copy, bytes, userOrigin(copy));
}

/** Keeps what the person was shown, so that their answers are never set beside a later wording. */
function keepShown(report: Report, { answers }: Sidecar): Result<string> {
  if (report.markdown) return keepRound(report);
  const { taskKey, taskType, seq, record } = report;
  const answered = new Set(answers.map(({ id }) => id));
  const shown = {
    schemaVersion: record.schemaVersion,
    header: { taskKey, taskType, seq },
    clarificationItems: questionsOf(record).filter(({ id }) => answered.has(id)),
  };
  const path = shownQuestionsPathFor(report, report.sha256);
  return writeAtomic(path, `${JSON.stringify(shown)}\n`, userOrigin(path));
}

function replace(report: Report, sidecar: Sidecar, bytes: Buffer, options: SaveOptions): Result<Saved> {
  const path = sidecarPathFor(report);
  const earlier = sidecarFilesOf(report).sort(newestFirst);
  const [newest] = earlier;
  const loss = newest && !newest.bytes?.equals(bytes) && lossOf(newest, sidecar, options);
  if (loss) return { ok: true, value: { path: newest.path, version: sha256Of(newest.bytes ?? ''), loss } };

  // This save is the newest word, even beside a copy that is dated by a clock that runs ahead.
  const createdAt = Date.parse(sidecar.frontmatter['created-at']);
  const isOlder = (file: SidecarFile): boolean =>
    file.sidecar.ok && Date.parse(file.sidecar.value.frontmatter['created-at']) < createdAt;
  const copies = earlier.filter((file) => file.path !== path && !isOlder(file));
  const replaced = existsSync(path)
    ? [readSidecarFile(path)].filter((file) => !file.bytes?.equals(bytes))
    : [];
  const kept = [...[...replaced, ...copies].map(copyToHistory), keepShown(report, sidecar)];
  const written = kept.find((result) => !result.ok) ?? writeAtomic(path, bytes, userOrigin(path));
  if (!written.ok) return written;
  for (const copy of copies) rmSync(copy.path);
  return { ok: true, value: { path, version: sha256Of(bytes) } };
}

/** Saves a response to a report while no other process does, and keeps a copy of the one that it replaces. */
export async function saveSidecar(
  report: Report,
  sidecar: Sidecar,
  options: SaveOptions = {},
): Promise<Result<Saved>> {
  const usual = usualSidecarPathFor(report);
  const bytes = Buffer.from(serializeSidecar(sidecar));
  // Past a limit, it could not be read back.
  const readable = loadSidecar(bytes, usual);
  if (!readable.ok) return readable;

  function prepare(): string {
    mkdirSync(dirname(usual), { recursive: true });
    return usual;
  }
  return withLock(userOrigin(usual), prepare, () => replace(report, sidecar, bytes, options));
}
