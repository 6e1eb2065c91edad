import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Result } from '../../core/json/issue.js';
import { pagePathOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/report.js';
import { relativeHref } from '../files/earlier-record.js';
import { readReview } from '../files/read-report.js';
import { currentRoundOf } from '../files/rounds.js';

/** What a server was given. An address is only ever looked up among these reports, and never made into a path. */
export interface Site {
  /** The same for every launch on the same files. */
  identity: string;
  folder: string;
  hasIndex: boolean;
  /** The first file of each report, as they are now: a folder gains runs while it is served. */
  reports: () => string[];
  /** All the files of the report that starts with `path`. */
  filesOf: (path: string) => string[];
  read: (path: string) => Result<Report>;
}

/** Differs whenever one of the files has been written, replaced or removed. It costs no reading. */
export function stampOf(paths: readonly string[]): string {
  function stampOfFile(path: string): string {
    try {
      const { ino, size, ctimeNs } = statSync(path, { bigint: true });
      return `${ino}-${size}-${ctimeNs}`;
    } catch {
      return 'none';
    }
  }
  return paths.map(stampOfFile).join('.');
}

/** Reads the files as one report, and parses them again only when they have changed. */
function cachedReader(files: string[]): () => Result<Report> {
  let last: { stamp: string; read: Result<Report> } | undefined;
  return () => {
    const stamp = stampOf(files);
    // A plan's round also depends on the sidecars beside it.
    const isStale =
      last?.read.ok && last.read.value.markdown && last.read.value.seq !== currentRoundOf(last.read.value);
    if (last?.stamp !== stamp || isStale) last = { stamp, read: readReview(files) };
    return last.read;
  };
}

/** One data file, or Markdown files that are reviewed together. It fails if they cannot be read now. */
export function reviewSite(paths: readonly string[]): Result<{ site: Site; report: Report }> {
  const files = paths.map((path) => resolve(path));
  const read = cachedReader(files);
  const report = read();
  // The faults name the files as they were given.
  if (!report.ok)
    return {
      ok: false,
      issues: report.issues.map((issue) => ({
        ...issue,
        artifactPath: paths[files.indexOf(issue.artifactPath)] ?? issue.artifactPath,
      })),
    };
  const { path } = report.value;
  const site = {
    identity: JSON.stringify(files),
    folder: dirname(path),
    hasIndex: false,
    reports: () => [path],
    filesOf: () => files,
    read,
  };
  return { ok: true, value: { site, report: report.value } };
}

/** It fails if the folder holds no report now. */
export async function folderSite(path: string): Promise<Result<Site>> {
  const { reportsUnder, requireReportsUnder } = await import('../files/find-reports.js');
  const found = requireReportsUnder(path);
  if (!found.ok) return found;
  const folder = resolve(path);
  const site: Site = {
    identity: folder,
    folder,
    hasIndex: true,
    reports: () => reportsUnder(folder),
    filesOf: (file) => [file],
    read: (file) => readReview([file]),
  };
  return { ok: true, value: site };
}

/** The address of a report's page, from the site's root: where `render` would write it. */
export function addressOf({ folder }: Site, dataPath: string): string {
  return relativeHref(join(folder, 'index.html'), pagePathOf(dataPath));
}
