import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCli } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { generateReport, REPORT_FILE_NAME, REPORT_SIZES, serializeReport } from './generate-report.js';

/** Set SEED to time reports that nothing was tuned to. */
export const SEED = Number(process.env.SEED ?? 1);

/** The columns of the main tables. `tier` picks a column's targets. */
export const COLUMNS = [
  { name: '150 KB', tier: 0, options: REPORT_SIZES['150 KB'] },
  { name: '150 KB, Korean', tier: 0, options: { ...REPORT_SIZES['150 KB'], language: 'ko' } },
  { name: '1.5 MB', tier: 1, options: REPORT_SIZES['1.5 MB'] },
  { name: '15 MB', tier: 2, options: REPORT_SIZES['15 MB'] },
];

export function mustRun(args, options = {}) {
  const result = runCli(args, options);
  if (result.status !== 0) throw new Error(`final-report ${args.join(' ')} failed:\n${result.stderr}`);
  return result.stdout.trim();
}

export const generated = (options) => generateReport({ seed: SEED, ...options });

/** A report on disk with its page, the same page without scripts, an answer to every question, and their sidecar. */
export function subjectOf(record, beside = {}) {
  const answers = record.clarificationItems.map(({ id }) => ({
    id,
    value: `An answer to ${id}, of about the usual length.`,
  }));
  const folder = tempDir({
    [REPORT_FILE_NAME]: serializeReport(record),
    'answers.json': { answers },
    ...beside,
  });
  const [data, answersPath, floor] = [REPORT_FILE_NAME, 'answers.json', 'floor.html'].map((name) =>
    join(folder, name),
  );
  const page = mustRun(['render', data]);
  writeFileSync(floor, readFileSync(page, 'utf8').replace(/<script\b.*?<\/script>/gs, ''));
  const sidecar = mustRun(['respond', data, '--answers', answersPath]);
  return {
    record,
    folder,
    data,
    page,
    answers: answersPath,
    sidecar,
    pageUrl: pathToFileURL(page).href,
    floorUrl: pathToFileURL(floor).href,
  };
}
