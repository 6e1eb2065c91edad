// A sidecar is named by task type and number alone, so two report files in one folder can both lay claim to it.
import { readdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { valueAt } from '../../core/json/field-path.js';
import { textOf } from '../../core/json/json-value.js';
import { readJson } from '../../core/json/read-json.js';
import { padSeq, seqInName } from '../../core/report/file-names.js';
import { recordOrigin } from '../../core/report/owners.js';
import type { Report, RunIdentity } from '../../core/report/report.js';
import { isFolder, readBytes, readHead } from './read.js';
import { sha256Of } from './sha256.js';

export type ReportFile = RunIdentity & Pick<Report, 'path'>;

/** Only the header is read, so that a report with a fault elsewhere keeps its claim. */
function readIdentity(path: string): ReportFile | undefined {
  const origin = recordOrigin(path);
  const head = /\.data\.json$/i.test(path) ? undefined : readHead(path, origin);
  if (head && !(head.ok && /"(?:schemaVersion|header|clarificationItems)"/.test(head.value)))
    return undefined;
  const bytes = readBytes(path, origin);
  const data = bytes.ok ? readJson(bytes.value, origin) : bytes;
  if (!bytes.ok || !data.ok) return undefined;
  const inHeader = (key: string): unknown => valueAt(data.value, ['header', key]);
  return {
    path,
    taskKey: textOf(inHeader('taskKey')),
    taskType: textOf(inHeader('taskType')),
    seq: padSeq(String(inHeader('seq') ?? seqInName(path))),
    sha256: sha256Of(bytes.value),
  };
}

/** An index asks for the rivals of every report in a folder, so a file is read again only when it has changed. */
const identities = new Map<string, { stamp: string; identity?: ReportFile }>();

function identityOf(path: string, { ino, size, ctimeMs }: Stats): ReportFile | undefined {
  const stamp = `${ino} ${size} ${ctimeMs}`;
  if (identities.get(path)?.stamp !== stamp) identities.set(path, { stamp, identity: readIdentity(path) });
  return identities.get(path)?.identity;
}

/** A broken link or a file that is gone is nobody's rival. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The other report files of the same task type and number that use this folder of responses. */
export function rivalsOf(report: Report, responsesFolder: string): ReportFile[] {
  if (report.markdown) return [];
  const parent = dirname(resolve(responsesFolder));
  const own = statOf(report.path);
  return [parent, join(parent, 'reports')].filter(isFolder).flatMap((folder) =>
    readdirSync(folder).flatMap((name) => {
      if (!/\.json$/i.test(name) || padSeq(seqInName(name) ?? report.seq) !== report.seq) return [];
      const path = join(folder, name);
      const stats = statOf(path);
      if (!stats?.isFile() || (stats.ino === own?.ino && stats.dev === own.dev)) return [];
      const other = identityOf(path, stats);
      return other?.taskType === report.taskType && other.seq === report.seq ? other : [];
    }),
  );
}

export function hasStandardName({ path, taskType, seq }: ReportFile): boolean {
  return basename(path) === `final-report-${taskType}-${seq}.data.json`;
}

export type Claim = (file: ReportFile) => boolean;

/** The file that meets the earliest of these claims. Among equals it is the one with the standard name, or the oldest. */
export function bestClaimant(files: readonly ReportFile[], claims: readonly Claim[]): ReportFile | undefined {
  const createdAt = ({ path }: ReportFile): number => {
    const stats = statOf(path);
    return stats ? stats.birthtimeMs || stats.mtimeMs : Infinity;
  };
  const finalists = [...claims, hasStandardName].reduce(
    (left, claim) => (left.length > 1 && left.some(claim) ? left.filter(claim) : left),
    files,
  );
  const byName = (a: ReportFile, b: ReportFile): number => (resolve(a.path) < resolve(b.path) ? -1 : 1);
  return finalists.toSorted((a, b) => createdAt(a) - createdAt(b) || byName(a, b))[0];
}
