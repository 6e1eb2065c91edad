import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadReport } from '../../src/core/report/load.js';

export const CASES = resolve(import.meta.dirname, '../cases/sidecar');
export const EXAMPLES = resolve(import.meta.dirname, '../../public/examples');

/** A fresh copy of one of the small reports in test/cases/sidecar, such as `plan`. */
export const caseRecord = (name) => JSON.parse(readFileSync(`${CASES}/${name}.data.json`, 'utf8'));

/** An example's path, by its task type and number, such as `error-analysis-001`. */
export const examplePath = (run) => `${EXAMPLES}/final-report-${run}.data.json`;

export const bytesOf = (value) =>
  new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));

/** Loads a record that must be sound. */
export function reportOf(record, path = 'report.data.json') {
  const loaded = loadReport(bytesOf(record), path);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.issues));
  return loaded.value;
}
