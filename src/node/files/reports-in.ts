import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { childOf } from '../../core/json/json-value.js';
import { recordOrigin } from '../../core/report/owners.js';
import { readJsonFile } from './read.js';

/** Other programs write `*.data.json` too. One that does not parse may be a broken report, so it stays. */
export function mayBeReport(path: string): boolean {
  if (/^final-report-/i.test(basename(path))) return true;
  const data = readJsonFile(path, recordOrigin(path));
  return !data.ok || ['schemaVersion', 'header'].some((key) => childOf(data.value, key) !== undefined);
}

/** The data files in one folder. Every served page asks for them, so this does without the library for patterns. */
export function reportsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^[^.].*\.data\.json$/i.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort()
    .filter(mayBeReport);
}
