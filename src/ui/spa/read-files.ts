import { readPickedFile } from '../browser/picked-files.js';
import { fault, type Issue, type Result } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import { readTranslation, type TranslationFile } from '../../core/report/translation.js';
import { loadSidecar, userOrigin } from '../../core/response/read-sidecar.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { loadLightly } from './load-lightly.js';

export interface Named<T> {
  name: string;
  value: T;
}

/** The files that a person gave at once, by what they are. */
export interface Given {
  reports: Report[];
  translations: Named<TranslationFile>[];
  sidecars: Named<Sidecar>[];
  issues: Issue[];
}

export async function readFiles(files: readonly File[]): Promise<Given> {
  const given: Given = { reports: [], translations: [], sidecars: [], issues: [] };
  function take<T>(result: Result<T>, add: (value: T) => void): void {
    if (result.ok) add(result.value);
    else given.issues = given.issues.concat(result.issues);
  }

  for (const file of files) {
    const { name } = file;
    if (/\.html$|^final-report-.*\.md$/i.test(name)) {
      given.issues.push(
        fault(userOrigin(name), '', 'is only a view of a report; open the .data.json that it was made from'),
      );
      continue;
    }
    take(await readPickedFile(file), (bytes) => {
      if (/\.md$|^user-response-/i.test(name))
        take(loadSidecar(bytes, name), (value) => given.sidecars.push({ name, value }));
      else if (name.includes('.i18n.'))
        take(readTranslation(bytes, name), (value) => given.translations.push({ name, value }));
      else take(loadLightly(bytes, name), (report) => given.reports.push(report));
    });
  }
  return given;
}
