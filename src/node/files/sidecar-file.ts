import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { quoteValue, refuse, type Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import { sidecarNameOf } from '../../core/response/frontmatter.js';
import { loadSidecar, MAX_SIDECAR_BYTES, userOrigin } from '../../core/response/read-sidecar.js';
import type { Loss } from '../../core/response/server-protocol.js';
import { parseSidecar } from '../../core/sidecar/parse.js';
import { serializeBlocks, serializeSidecar } from '../../core/sidecar/serialize.js';
import type { Sidecar, SidecarBody } from '../../core/sidecar/sidecar.js';
import { readBytes } from './read.js';
import { responsesFolderFor } from './response-files.js';
import { sha256Of } from './sha256.js';
import { writeAtomic } from './write.js';

export { responsesFolderFor };

export function sidecarPathFor(report: Pick<Report, 'path' | 'taskType' | 'seq'>): string {
  return join(responsesFolderFor(report.path), sidecarNameOf(report));
}

export function readSidecar(path: string): Result<Sidecar> {
  const bytes = readBytes(path, userOrigin(path));
  return bytes.ok ? loadSidecar(bytes.value, path) : bytes;
}

export type Saved = { path: string; loss?: undefined } | { path: string; loss: Loss };

const headingsOf = (body: SidecarBody): string[] => serializeBlocks(body).map(({ heading }) => heading);

/** Saves a sidecar, keeping a different one that is already there. With a `loss`, nothing was written. */
export function saveSidecar(path: string, sidecar: Sidecar, force: boolean): Result<Saved> {
  const origin = userOrigin(path);
  const bytes = Buffer.from(serializeSidecar(sidecar));
  // Past a limit, it could not be read back.
  const readable = loadSidecar(bytes, path);
  if (!readable.ok) return readable;

  const old = existsSync(path) ? readBytes(path, origin) : undefined;
  if (old && !old.ok) return old;
  if (old && !old.value.equals(bytes)) {
    const parsed = parseSidecar(old.value.toString('utf8', 0, MAX_SIDECAR_BYTES));
    const taskKey = parsed.ok ? parsed.sidecar.frontmatter['task-key'] : parsed.taskKey;
    if (taskKey && taskKey !== sidecar.frontmatter['task-key'].trim()) {
      return refuse(origin, '', `belongs to another task key, ${quoteValue(taskKey)}, and is never replaced`);
    }

    const staying = new Set(headingsOf(sidecar));
    const headings = parsed.ok ? headingsOf(parsed.sidecar).filter((heading) => !staying.has(heading)) : [];
    if (!force && !parsed.ok) return { ok: true, value: { path, loss: { kind: 'unreadable' } } };
    if (!force && headings.length) return { ok: true, value: { path, loss: { kind: 'blocks', headings } } };

    // The name does not end in .md, so that readers of *.md do not count it.
    const copy = join(dirname(path), '.history', `${basename(path)}.${sha256Of(old.value).slice(0, 12)}.old`);
    const kept = writeAtomic(copy, old.value, userOrigin(copy));
    if (!kept.ok) return kept;
  }
  const written = writeAtomic(path, bytes, origin);
  return written.ok ? { ok: true, value: { path } } : written;
}
