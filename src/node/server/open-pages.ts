import type { Report } from '../../core/report/report.js';
import { draftFileFor, type DraftFile } from '../files/draft-file.js';
import { shortHash } from '../files/sha256.js';
import { stampOf, type Site } from './site.js';

/** A page that is open in a browser. It goes on with the draft of its own run, even if its file is broken or replaced. */
export interface OpenPage {
  report: Report;
  draftFile: DraftFile;
  /** The hash of the report as it is on disk now, if it can be read. */
  currentHash: () => string | undefined;
}

export interface OpenPages {
  /** Gives the id by which the report's page names itself. */
  add: (report: Report) => string;
  get: (id: string) => OpenPage | undefined;
}

/** The id is computed rather than handed out, so that the next launch knows the pages of this one. */
function idOf({ path, taskKey, taskType, seq }: Report): string {
  return [shortHash(path), shortHash(`${taskKey}\n${taskType}`), seq].join('-');
}

function hashWatcher(site: Site, path: string): OpenPage['currentHash'] {
  let last: { stamp: string; hash?: string } | undefined;
  return () => {
    const stamp = stampOf(site.filesOf(path));
    if (last?.stamp !== stamp) {
      const report = site.read(path);
      last = { stamp, hash: report.ok ? report.value.sha256 : undefined };
    }
    return last.hash;
  };
}

export function openPages(site: Site): OpenPages {
  const pages = new Map<string, OpenPage>();

  function add(report: Report): string {
    const id = idOf(report);
    pages.set(id, { report, draftFile: draftFileFor(report), currentHash: hashWatcher(site, report.path) });
    return id;
  }

  /** A page of an earlier launch may show an earlier round of the file. */
  function recover(id: string): void {
    const [, pathHash, seq = ''] = /^(\w+)-\w+-(\d{1,20})$/.exec(id) ?? [];
    const path = pathHash && site.reports().find((candidate) => shortHash(candidate) === pathHash);
    const report = path ? site.read(path) : undefined;
    if (report?.ok) add({ ...report.value, seq });
  }

  function get(id: string): OpenPage | undefined {
    if (!pages.has(id)) recover(id);
    return pages.get(id);
  }
  return { add, get };
}
