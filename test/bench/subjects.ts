import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCli } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { CITED_FILE, generatePlan, PLAN_SIZES } from './generate-plan.js';
import { generateReport, REPORT_FILE_NAME, REPORT_SIZES, serializeReport } from './generate-report.js';

/** Set SEED to time input that nothing was tuned to. */
export const SEED = Number(process.env.SEED ?? 1);

export const RECORD_SIZES = [REPORT_SIZES['150 KB'], REPORT_SIZES['1.5 MB']];

export function mustRun(args, options = {}, status = 0) {
  const result = runCli(args, options);
  if (result.status !== status) throw new Error(`final-report ${args.join(' ')} failed:\n${result.stderr}`);
  return result.stdout.trim();
}

export const generated = (options) => generateReport({ seed: SEED, ...options });

/** A report on disk, with its page and the same page without scripts. */
export function subjectOf(name, text, beside = {}) {
  const answers = { answers: [{ id: 'C-001', value: 'An answer of about the usual length.' }] };
  const folder = tempDir({ [name]: text, 'answers.json': answers, ...beside });
  const [path, floor] = [name, 'floor.html'].map((file) => join(folder, file));
  const page = mustRun(['render', path]);
  writeFileSync(floor, readFileSync(page, 'utf8').replace(/<script\b.*?<\/script>/gs, ''));
  return {
    name,
    text,
    beside,
    folder,
    path,
    page,
    answers: join(folder, 'answers.json'),
    pageUrl: pathToFileURL(page).href,
    floorUrl: pathToFileURL(floor).href,
  };
}

export const recordSubject = (record, beside) => subjectOf(REPORT_FILE_NAME, serializeReport(record), beside);

const CITED_CODE = Array.from(
  { length: 200 },
  (_, line) => `export const value${line} = compute(${line});`,
).join('\n');
const OPENING = `It starts at \`${CITED_FILE}:20\`. Records are kept for [NEEDS CLARIFICATION: how long?].`;

/** A real plan gets a question and a citation under its title, as a made-up one has, so that there is something to time. */
const realPlan = (path) =>
  readFileSync(path, 'utf8').replace(/^# .*\n/m, (title) => `${title}\n${OPENING}\n`);

/** Each kind of input, at its usual and at its large size. `planPaths` stand in for the made-up plans. */
export function subjectsOf(planPaths) {
  const plans =
    planPaths?.map(realPlan) ?? Object.values(PLAN_SIZES).map((bytes) => generatePlan(bytes, SEED));
  return {
    Markdown: plans.map((text) => subjectOf('plan.md', text, { [CITED_FILE]: CITED_CODE })),
    record: RECORD_SIZES.map((size) => recordSubject(generated(size))),
  };
}
