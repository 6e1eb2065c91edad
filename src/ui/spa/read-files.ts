import { fault, type Issue, type Result } from '../../core/json/issue.js';
import { isSidecarText, loadMarkdown } from '../../core/markdown/load.js';
import { isMarkdownPath } from '../../core/report/file-names.js';
import { loadReport, type Report } from '../../core/report/load.js';
import { readTranslation, type TranslationFile } from '../../core/report/translation.js';
import { loadSidecar, userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';

/** A file that was picked, dropped, pasted or fetched. */
export interface GivenFile {
  path: string;
  bytes: Uint8Array;
}

/** A value with the files that it was read from, so that it can be read again after a reload. */
export interface Read<T> {
  name: string;
  value: T;
  files: GivenFile[];
}

/** The files that a person gave at once, by what they are. */
export interface Given {
  reports: Read<Report>[];
  translations: Read<TranslationFile>[];
  sidecars: Read<Sidecar>[];
  issues: Issue[];
}

const HEAD_BYTES = 4000;

function isSidecar({ path, bytes }: GivenFile): boolean {
  if (/^user-response-/i.test(path)) return true;
  return isMarkdownPath(path) && isSidecarText(new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)));
}

const timeOf = ({ frontmatter }: Sidecar): number => Date.parse(frontmatter['created-at']);

/** All the Markdown plans among the files make one review. */
export function readFiles(files: readonly Result<GivenFile>[]): Given {
  const given: Given = { reports: [], translations: [], sidecars: [], issues: [] };
  function add<T>(list: Read<T>[], result: Result<T>, ...from: GivenFile[]): void {
    if (result.ok)
      list.push({ name: from.map(({ path }) => path).join(', '), value: result.value, files: from });
    else given.issues = given.issues.concat(result.issues);
  }

  const plans: GivenFile[] = [];
  for (const result of files) {
    if (!result.ok) {
      given.issues.push(...result.issues);
      continue;
    }
    const file = result.value;
    const { path, bytes } = file;
    if (/\.html$/i.test(path)) {
      const reason = 'is only a view of a report; open the .data.json or the .md file that it was made from';
      given.issues.push(fault(userOrigin(path), '', reason));
    } else if (isSidecar(file)) add(given.sidecars, loadSidecar(bytes, path), file);
    else if (isMarkdownPath(path)) plans.push(file);
    else if (path.includes('.i18n.')) add(given.translations, readTranslation(bytes, path), file);
    else add(given.reports, loadReport(bytes, path), file);
  }
  if (plans.length) add(given.reports, loadMarkdown(plans), ...plans);
  // The newest word counts. An older one is then held, since the form is filled already.
  given.sidecars.sort((one, other) => timeOf(other.value) - timeOf(one.value));
  return given;
}
