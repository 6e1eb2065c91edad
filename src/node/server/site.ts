import { dirname, join, resolve } from 'node:path';
import { relativeHref } from '../files/earlier-record.js';
import { reportsUnder } from '../files/find-reports.js';
import { pagePathOf } from '../../core/report/file-names.js';

/** What a server was given. An address is only ever looked up among these reports, and never made into a path. */
export interface Site {
  folder: string;
  hasIndex: boolean;
  /** The data files, as they are now: a folder gains runs while it is served. */
  reports: () => string[];
}

export function singleSite(dataPath: string): Site {
  const path = resolve(dataPath);
  return { folder: dirname(path), hasIndex: false, reports: () => [path] };
}

export function folderSite(path: string): Site {
  const folder = resolve(path);
  return { folder, hasIndex: true, reports: () => reportsUnder(folder) };
}

/** The address of a report's page, from the site's root: where `render` would write it. */
export function addressOf({ folder }: Site, dataPath: string): string {
  return relativeHref(join(folder, 'index.html'), pagePathOf(dataPath));
}
