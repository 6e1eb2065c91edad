import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { baseNameOf, pagePathOf, stemOf, usualPlaceOf } from '../../core/report/file-names.js';

/**
 * Where the record that a report names (in `carriedFrom`, say) lies. The name is relative to a project root
 * that the report does not know, so each folder above the report is tried, and then the usual layout.
 */
export function locateEarlierRecord(dataPath: string, named: string): string {
  const here = dirname(resolve(dataPath));
  const portable = named.replaceAll('\\', '/');
  const candidates = [join(here, portable)];
  for (let folder = here; folder !== dirname(folder); folder = dirname(folder)) {
    candidates.push(join(dirname(folder), portable));
  }
  const sibling = join(here, baseNameOf(portable));
  const usual = join(here, usualPlaceOf(named, here));
  return [...candidates, usual, sibling].find((path) => existsSync(path)) ?? usual;
}

/** A link from one file to another that works wherever their common folder is moved. */
export function relativeHref(from: string, to: string): string {
  const steps = relative(dirname(resolve(from)), resolve(to)).split(sep);
  return steps.map((step) => encodeURIComponent(step.toWellFormed())).join('/');
}

/** For the page at `pagePath`: the link to the page of an earlier record that its report names. */
export function previousPageFor(
  dataPath: string,
  pagePath = pagePathOf(dataPath),
): (named: string) => string {
  return (named) => relativeHref(pagePath, pagePathOf(locateEarlierRecord(dataPath, named)));
}

/** Where assembly keeps the version of a record that has this hash. */
export function historyPathOf(dataPath: string, sha256: string): string {
  return join(dirname(dataPath), '.history', `${stemOf(baseNameOf(dataPath))}.${sha256}.json`);
}
