// A Markdown plan is rewritten in place, so the text of each round that was answered is kept in `.final-report/`.
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { KeptRound } from '../../core/generated/kept-round.js';
import { validate } from '../../core/generated/kept-round.validate.js';
import type { Result } from '../../core/json/issue.js';
import { OWN_FOLDER, roundsPlaceOf, safeName } from '../../core/markdown/folder-name.js';
import { markdownReport, planOrigin, readMarkdownText } from '../../core/markdown/load.js';
import { isMarkdownPath, padSeq } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/report.js';
import { makeIgnoredFolder } from './ignored-folder.js';
import { isFolder, readHead, readJsonFile } from './read.js';
import { writeAtomic, type Content } from './write.js';

const textsOf = ({ markdown }: Report): KeptRound['files'] =>
  (markdown?.files ?? []).map(({ name, text }) => ({ name, text }));

/** A piped plan is stored inside its own rounds folder. */
const isPiped = (path: string): boolean => basename(dirname(dirname(resolve(path)))) === OWN_FOLDER;

/** Where a plan's rounds, sidecars and drafts lie. */
export function roundsFolderOf(report: Report): string {
  if (isPiped(report.path)) return dirname(report.path);
  return join(dirname(report.path), roundsPlaceOf(report) ?? OWN_FOLDER);
}

/** The folder that a report's relative paths start from. For a piped plan, it is where the command was run. */
export function homeFolderOf({ path }: Pick<Report, 'path'>): string {
  return isPiped(path) ? resolve(path, '../../..') : dirname(resolve(path));
}

const roundPathOf = (report: Report, seq: string | number): string =>
  join(roundsFolderOf(report), `round-${padSeq(seq)}.json`);

/** Keeps the text that a response is about to answer. */
export function keepRound(report: Report): Result<string> {
  const folder = makeIgnoredFolder(dirname(roundsFolderOf(report)));
  if (!folder.ok) return folder;
  const path = roundPathOf(report, report.seq);
  const round: KeptRound = { version: 1, sha256: report.sha256, files: textsOf(report) };
  return writeAtomic(path, JSON.stringify(round), planOrigin(path));
}

function readKept(report: Report, seq: string | number): KeptRound | undefined {
  const path = roundPathOf(report, seq);
  const data = readJsonFile(path, planOrigin(path));
  return data.ok && validate(data.value) ? data.value : undefined;
}

/** The plan as it was answered in that round, if its text was kept. */
export function readRound(report: Report, seq: string | number): Report | undefined {
  const kept = report.markdown && readKept(report, seq);
  return kept && markdownReport(kept.files, { path: report.path, seq: padSeq(seq), sha256: kept.sha256 });
}

/** The round of the latest export, or the next one if the text has changed since. */
export function currentRoundOf(report: Report): string {
  const folder = roundsFolderOf(report);
  const sidecars = (isFolder(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const seq = /^user-response-implementation-planning-(\d+)\b.*\.md$/.exec(name)?.[1];
    return seq ? [{ path: join(folder, name), seq: Number(seq) }] : [];
  });
  const latest = Math.max(0, ...sidecars.map(({ seq }) => seq));
  if (latest === 0) return padSeq(1);

  // A sidecar that was downloaded and moved here has no kept text, but it names the text by its hash.
  function namesThisText({ path, seq }: (typeof sidecars)[number]): boolean {
    const head = seq === latest && readHead(path, planOrigin(path));
    return head && head.ok && head.value.includes(report.sha256);
  }
  const isSame =
    sidecars.some(namesThisText) ||
    JSON.stringify(readKept(report, latest)?.files) === JSON.stringify(textsOf(report));
  return padSeq(isSame ? latest : latest + 1);
}

/** Where a report that has no file of its own is stored. Reports of the same `fileName` are rounds of one review. */
function pipedPathOf(fileName: string, cwd: string): string {
  return join(cwd, OWN_FOLDER, `${fileName}.piped`, fileName);
}

export function pipedPlanPath(name: string, cwd: string): string {
  const safe = safeName(name);
  return pipedPathOf(isMarkdownPath(safe) ? safe : `${safe}.md`, cwd);
}

/** Gives a report that has no file of its own one under `cwd`. The name must be one that the program made. */
export function storeOwnFile(fileName: string, content: Content, cwd: string): Result<string> {
  const path = pipedPathOf(fileName, cwd);
  const folder = makeIgnoredFolder(dirname(dirname(path)));
  return folder.ok ? writeAtomic(path, content, planOrigin(path)) : folder;
}

/** The same for a Markdown plan, which is checked first so that bad input replaces nothing. */
export function storePipedPlan(bytes: Uint8Array, name: string, cwd: string): Result<string> {
  const path = basename(pipedPlanPath(name, cwd));
  const plan = readMarkdownText({ path, bytes });
  return plan.ok ? storeOwnFile(path, bytes, cwd) : plan;
}
