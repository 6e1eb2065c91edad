import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { refuse, type Result } from '../../core/json/issue.js';
import { recordOrigin } from '../../core/report/owners.js';
import { mayBeReport } from './reports-in.js';

/** The data files at any depth, but for those in node_modules, in dot folders and behind symbolic links. */
export function reportsUnder(folder: string): string[] {
  const names = globSync('**/*.data.json', {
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

/** For a folder that a person has named, finding nothing is a fault. */
export function requireReportsUnder(folder: string): Result<string[]> {
  const paths = reportsUnder(folder);
  if (paths.length) return { ok: true, value: paths };
  return refuse(recordOrigin(folder), '', 'holds no report: no file under it is a report named *.data.json');
}
