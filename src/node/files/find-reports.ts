import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { refuse, type Result } from '../../core/json/issue.js';
import { childOf } from '../../core/json/json-value.js';
import { recordOrigin } from '../../core/report/owners.js';
import { readJsonFile } from './read.js';

/** Other programs write `*.data.json` too. One that does not parse may be a broken report, so it stays. */
function mayBeReport(path: string): boolean {
  if (/^final-report-/i.test(basename(path))) return true;
  const data = readJsonFile(path, recordOrigin(path));
  return !data.ok || ['schemaVersion', 'header'].some((key) => childOf(data.value, key) !== undefined);
}

function find(folder: string, pattern: string): string[] {
  const names = globSync(pattern, {
    cwd: folder,
    ignore: '**/node_modules/**',
    caseSensitiveMatch: false,
    expandDirectories: false,
    followSymbolicLinks: false,
  });
  return names
    .sort()
    .map((name) => join(folder, name))
    .filter(mayBeReport);
}

/** The data files at any depth, but for those in node_modules, in dot folders and behind symbolic links. */
export function reportsUnder(folder: string): string[] {
  return find(folder, '**/*.data.json');
}

export function reportsIn(folder: string): string[] {
  return find(folder, '*.data.json');
}

/** For a folder that a person has named, finding nothing is a fault. */
export function requireReportsUnder(folder: string): Result<string[]> {
  const paths = reportsUnder(folder);
  if (paths.length) return { ok: true, value: paths };
  return refuse(recordOrigin(folder), '', 'holds no report: no file under it is a report named *.data.json');
}
