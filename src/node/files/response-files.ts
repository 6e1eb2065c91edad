// Where a report's sidecar and draft lie. Two report files never share either.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Result } from '../../core/json/issue.js';
import { stemOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/report.js';
import { fitOf, sidecarNameOf } from '../../core/response/frontmatter.js';
import { loadSidecar, userOrigin } from '../../core/response/read-sidecar.js';
import { parseFrontmatter } from '../../core/sidecar/parse-frontmatter.js';
import type { Frontmatter, Sidecar } from '../../core/sidecar/sidecar.js';
import { splitLines } from '../../core/sidecar/text.js';
import { historyPathOf } from './earlier-record.js';
import { isFolder, readBytes } from './read.js';
import { bestClaimant, hasStandardName, rivalsOf, type ReportFile } from './rivals.js';
import { roundsFolderOf } from './rounds.js';
import { sha256Of } from './sha256.js';

/** `user-responses/`: beside the `reports/` folder that holds the data file, or else beside the file. */
export function responsesFolderFor(dataPath: string): string {
  const folder = dirname(dataPath);
  return join(folder, basename(resolve(folder)) === 'reports' ? '..' : '.', 'user-responses');
}

/** The same for a report of either kind. A Markdown plan's responses lie with its rounds. */
export function responsesFolderOf(report: Report): string {
  return report.markdown ? roundsFolderOf(report) : responsesFolderFor(report.path);
}

/** Tells a report file from its rivals, in a form that every file system takes. A link has the label of its target. */
function labelOf({ path, taskKey }: ReportFile): string {
  const real = existsSync(path) ? realpathSync.native(path) : resolve(path);
  const name = basename(real);
  const hash = sha256Of(`${taskKey}\n${basename(dirname(real)) === 'reports' ? 'reports/' : ''}${name}`);
  return `for-${stemOf(name)
    .replace(/[^\w-]+/g, '-')
    .slice(0, 40)}-${hash.slice(0, 8)}`;
}

const FIRST_ROUND = '001';
const LABEL = /\.(for-[\w-]*-[\da-f]{8})\b/;

const withLabel = (path: string, file: ReportFile): string => path.replace(/\.\w+$/, `.${labelOf(file)}$&`);

/** The usual place of a report's sidecar. Its rivals have the same one. */
export function usualSidecarPathFor(report: Report): string {
  return join(responsesFolderOf(report), sidecarNameOf(report));
}

/** Where a save keeps the answered questions of one version. The file also shows which report was answered. */
export function shownQuestionsPathFor(file: ReportFile, sha256: string): string {
  return join(responsesFolderFor(file.path), '.questions', `${labelOf(file)}.${sha256.slice(0, 16)}.json`);
}

export interface SidecarFile {
  path: string;
  bytes?: Buffer;
  sidecar: Result<Sidecar>;
  /** Of a sidecar with a fault, only the lines that say whose it is. */
  frontmatter: Partial<Frontmatter>;
  modifiedAt: number;
}

function ownerLinesOf(bytes?: Buffer): Partial<Frontmatter> {
  const { frontmatter } = parseFrontmatter(splitLines(bytes?.toString('utf8', 0, 4096) ?? ''));
  return {
    'task-key': frontmatter['task-key'] || undefined,
    'source-data-sha256': frontmatter['source-data-sha256'],
  };
}

export function readSidecarFile(path: string): SidecarFile {
  const read = readBytes(path, userOrigin(path));
  const bytes = read.ok ? read.value : undefined;
  const sidecar = read.ok ? loadSidecar(read.value, path) : read;
  const frontmatter = sidecar.ok ? sidecar.value.frontmatter : ownerLinesOf(bytes);
  const modifiedAt = existsSync(path) ? statSync(path).mtimeMs : 0;
  return { path, bytes, sidecar, frontmatter, modifiedAt };
}

/** Whether a sidecar is this report file's, and not another run's or a rival's. */
export function isSidecarOf(report: Report, { path, frontmatter }: SidecarFile): boolean {
  const fits = (file: ReportFile): boolean => fitOf(frontmatter, file).kind !== 'other-run';
  if (!fits(report)) return false;
  const label = LABEL.exec(basename(path))?.[1];
  if (report.markdown || label === labelOf(report)) return true;

  const sha256 = frontmatter['source-data-sha256'] ?? '';
  const wasSaved = (file: ReportFile): boolean => existsSync(shownQuestionsPathFor(file, sha256));
  const isNamed = (file: ReportFile): boolean =>
    file.sha256 === sha256 || wasSaved(file) || existsSync(historyPathOf(file.path, sha256));
  const usesUsualName = (file: ReportFile): boolean =>
    !existsSync(withLabel(usualSidecarPathFor(report), file));
  // No rival can have a better claim than this, so the usual case reads no other report.
  if (!label && wasSaved(report) && usesUsualName(report)) return true;

  const rivals = rivalsOf(report, responsesFolderOf(report)).filter(fits);
  // A sidecar with another file's label follows that file when it is renamed.
  if (label && (!isNamed(report) || rivals.some((rival) => labelOf(rival) === label))) return false;
  return bestClaimant([report, ...rivals], [isNamed, usesUsualName, wasSaved]) === report;
}

function sidecarsOfRun(report: Report, folder: string): SidecarFile[] {
  const stem = sidecarNameOf(report).replace(/\.md$/, '');
  return (isFolder(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const hasOurName = name.startsWith(stem) && /^\D/.test(name.slice(stem.length));
    if (!/\.md$/i.test(name) || (!hasOurName && /^user-response-[a-z\d-]+-\d{3,}\.md$/.test(name))) return [];
    const file = readSidecarFile(join(folder, name));
    const isSidecar = hasOurName || file.frontmatter['task-key'] !== undefined;
    return isSidecar && isSidecarOf(report, file) ? file : [];
  });
}

/** The sidecars of a report in a folder: the saved one, a browser's `… (1).md`, and any that was renamed. */
export function sidecarFilesOf(report: Report, folder = responsesFolderOf(report)): SidecarFile[] {
  const own = sidecarsOfRun(report, folder);
  if (!report.markdown || report.seq === FIRST_ROUND || own.length === 0) return own;
  // The app knows of no rounds, so its download says 001. On this very text, it may be a later word than this round's.
  const downloads = sidecarsOfRun({ ...report, seq: FIRST_ROUND }, folder);
  return [
    ...own,
    ...downloads.filter(({ frontmatter }) => frontmatter['source-data-sha256'] === report.sha256),
  ];
}

/** The usual path, unless the file there is another report's, or a rival could want it too. */
function pathAmongRivals(
  report: Report,
  usual: string,
  rivals: () => ReportFile[],
  isOurs: () => boolean,
): string {
  const own = withLabel(usual, report);
  if (existsSync(own)) return own;
  if (existsSync(usual)) return isOurs() ? usual : own;
  return hasStandardName(report) || rivals().length === 0 ? usual : own;
}

/** Where the next response to a report is saved. */
export function sidecarPathFor(report: Report): string {
  const usual = usualSidecarPathFor(report);
  const rivals = (): ReportFile[] => rivalsOf(report, responsesFolderOf(report));
  return pathAmongRivals(report, usual, rivals, () => isSidecarOf(report, readSidecarFile(usual)));
}

/** Where a report's draft lies. Two tasks can share a type and a number, so the name holds the task key's hash too. */
export function draftPathFor(report: Report): string {
  const { taskKey, taskType, seq } = report;
  const folder = responsesFolderOf(report);
  const usual = join(folder, '.drafts', `${taskType}-${seq}.${sha256Of(taskKey).slice(0, 16)}.json`);
  const rivals = (): ReportFile[] => rivalsOf(report, folder).filter((rival) => rival.taskKey === taskKey);
  const usesUsualName = (file: ReportFile): boolean => !existsSync(withLabel(usual, file));
  const isOurs = (): boolean => bestClaimant([report, ...rivals()], [usesUsualName]) === report;
  return pathAmongRivals(report, usual, rivals, isOurs);
}
