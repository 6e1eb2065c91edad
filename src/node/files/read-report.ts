import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { refuse, type Result } from '../../core/json/issue.js';
import {
  loadMarkdown,
  MARKDOWN_TOO_LARGE,
  MAX_MARKDOWN_BYTES,
  planOrigin,
  type MarkdownSource,
} from '../../core/markdown/load.js';
import { isMarkdownPath } from '../../core/report/file-names.js';
import { loadReport, type Report } from '../../core/report/load.js';
import { recordOrigin } from '../../core/report/owners.js';
import { readBytes } from './read.js';
import { currentRoundOf } from './rounds.js';
import { sha256Of } from './sha256.js';

function readSource(path: string, folder: string): Result<MarkdownSource> {
  const origin = planOrigin(path);
  if (!isMarkdownPath(path))
    return refuse(origin, '', 'is not Markdown; only .md and .markdown files can be reviewed together');
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_MARKDOWN_BYTES)
    return refuse(origin, '', MARKDOWN_TOO_LARGE);
  const bytes = readBytes(path, origin);
  const name = relative(folder, resolve(path)).replaceAll(sep, '/');
  return bytes.ok ? { ok: true, value: { path, name, bytes: bytes.value } } : bytes;
}

/** A link to a plan stands for that plan, or a rejection through the link would leave the plan's approval standing. */
export function planPathOf(path: string): string {
  const isLink = isMarkdownPath(path) && existsSync(path) && lstatSync(path).isSymbolicLink();
  return isLink && isMarkdownPath(realpathSync(path)) ? realpathSync(path) : path;
}

function readPlan(given: readonly string[]): Result<Report> {
  const paths = given.map(planPathOf);
  const read = paths.map((path) => readSource(path, dirname(resolve(paths[0] ?? ''))));
  const issues = read.flatMap((source) => (source.ok ? [] : source.issues));
  if (issues.length) return { ok: false, issues };
  const plan = loadMarkdown(
    read.flatMap((source) => (source.ok ? [source.value] : [])),
    { digest: sha256Of },
  );
  return plan.ok ? { ok: true, value: { ...plan.value, seq: currentRoundOf(plan.value) } } : plan;
}

/** Reads a data file, or a Markdown plan in its current round. */
export function readReport(path: string): Result<Report> {
  if (isMarkdownPath(path)) return readPlan([path]);
  const bytes = readBytes(path, recordOrigin(path));
  return bytes.ok ? loadReport(bytes.value, path, sha256Of) : bytes;
}

/** Reads one report of either kind, or several Markdown files as one review. */
export function readReview(paths: readonly string[]): Result<Report> {
  const [only] = paths;
  return only !== undefined && paths.length === 1 ? readReport(only) : readPlan(paths);
}
