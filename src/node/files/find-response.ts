// Finds the person's newest word on a report, and has it judged.
import { dirname, resolve } from 'node:path';
import { fault } from '../../core/json/issue.js';
import type { ResponseSource } from '../../core/judge/bound-answers.js';
import { consumeResponse, unreadableResponse, type ConsumedResponse } from '../../core/judge/judge.js';
import { checkCore } from '../../core/report/check-core.js';
import { questionsOf } from '../../core/report/record.js';
import type { Report } from '../../core/report/report.js';
import { fitOf } from '../../core/response/frontmatter.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { historyPathOf } from './earlier-record.js';
import { readReport } from './read-report.js';
import { readJsonFile } from './read.js';
import {
  isSidecarOf,
  readSidecarFile,
  responsesFolderOf,
  shownQuestionsPathFor,
  sidecarFilesOf,
  type SidecarFile,
} from './response-files.js';
import { readRound } from './rounds.js';
import { sha256Of } from './sha256.js';

/** A judged response with its file. Where there is a `path` but no `sidecar`, `issues` says why it cannot be read. */
export interface FoundResponse extends ConsumedResponse, Partial<ResponseSource> {
  /** The hash of the sidecar's bytes, or `null` when there is none. */
  version: string | null;
}

/** A file that cannot be read might be the newest word, so it is dated by its last change. */
const timeOf = ({ sidecar, modifiedAt }: SidecarFile): number =>
  (sidecar.ok && Date.parse(sidecar.value.frontmatter['created-at'])) || modifiedAt;

const copyNumberOf = ({ path }: SidecarFile): number => Number(/\((\d+)\)\.md$/.exec(path)?.[1] ?? 0);

/** `created-at` has whole seconds, so the file's time and a browser's copy number decide within one. */
export function newestFirst(a: SidecarFile, b: SidecarFile): number {
  return timeOf(b) - timeOf(a) || b.modifiedAt - a.modifiedAt || copyNumberOf(b) - copyNumberOf(a);
}

export const versionOf = (file?: SidecarFile): string | null => (file ? sha256Of(file.bytes ?? '') : null);

/** What is kept of the version that a sidecar names, when the report has changed since. */
function keptVersionOf(report: Report, { frontmatter }: Sidecar): Partial<ResponseSource> {
  const sha256 = frontmatter['source-data-sha256'];
  if (!sha256 || fitOf(frontmatter, report).kind !== 'other-version') return {};
  if (report.markdown) return { answeredVersion: readRound(report, report.seq) };
  const kept = readReport(historyPathOf(report.path, sha256));
  if (kept.ok) return { answeredVersion: kept.value };

  const path = shownQuestionsPathFor(report, sha256);
  const data = readJsonFile(path, userOrigin(path));
  const shown = data.ok ? checkCore(data.value, path) : data;
  return shown.ok ? { shownQuestions: questionsOf(shown.value) } : {};
}

/** One sidecar, judged as a response to this report. */
function judgeFile(report: Report, file: SidecarFile): FoundResponse {
  const { path, sidecar } = file;
  const version = versionOf(file);
  if (!sidecar.ok) return { ...unreadableResponse(report, sidecar.issues), path, version };
  const source = { sidecar: sidecar.value, path, ...keptVersionOf(report, sidecar.value) };
  const { seq, 'source-data-sha256': sha256 } = sidecar.value.frontmatter;
  // A plan is identified by its text, whichever round a sidecar takes it for.
  const answered = report.markdown && sha256 === report.sha256 ? { ...report, seq } : report;
  return { ...consumeResponse(answered, source), ...source, version };
}

/** A sidecar that the caller names gives way to a newer one, beside it or in the report's own folder. */
function judgeNamed(report: Report, path: string): FoundResponse {
  const named = readSidecarFile(path);
  const judged = judgeFile(report, named);
  if (!judged.sidecar || judged.standing === 'other-run') return judged;
  if (!isSidecarOf(report, named)) {
    const issues = [
      fault(
        userOrigin(path),
        '',
        report.markdown
          ? 'answers another round of this plan'
          : 'answers another report file of the same task type and number',
      ),
    ];
    return {
      ...consumeResponse(report),
      standing: 'other-run',
      issues,
      path,
      sidecar: judged.sidecar,
      version: judged.version,
    };
  }
  const folders = new Map(
    [dirname(path), responsesFolderOf(report)].map((folder) => [resolve(folder), folder]),
  );
  const [newest = named] = [
    named,
    ...[...folders.values()].flatMap((folder) => sidecarFilesOf(report, folder)),
  ].sort(newestFirst);
  return versionOf(newest) === judged.version ? judged : judgeFile(report, newest);
}

/** The newest response to a report, judged. It never fails: a fault is a response in which nothing counts. */
export function findResponse(report: Report, sidecarPath?: string): FoundResponse {
  if (sidecarPath !== undefined) return judgeNamed(report, sidecarPath);
  const [newest] = sidecarFilesOf(report).sort(newestFirst);
  return newest ? judgeFile(report, newest) : { ...consumeResponse(report), version: null };
}
