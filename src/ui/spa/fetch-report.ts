import { formatIssue, refuse, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import { baseNameOf, translationPathOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/load.js';
import { languagesOf } from '../../core/report/record.js';
import { isSameLanguage } from '../../core/report/translation.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { chooseReport, type Chosen } from './choose-report.js';
import type { Opened } from './opened.js';
import { readFiles, type Given, type GivenFile } from './read-files.js';

const pathOf = (src: string): string => src.replace(/[?#].*/s, '');

async function fetchFile(src: string): Promise<Result<GivenFile>> {
  const origin = userOrigin(src);
  try {
    if (new URL(src, location.href).origin !== location.origin) {
      return refuse(origin, '', 'is on another site; ?src= opens only files from this one');
    }
    const response = await fetch(src, { mode: 'same-origin', cache: 'no-cache' });
    if (!response.ok) return refuse(origin, '', `cannot be fetched: the server answers ${response.status}`);
    if (response.headers.get('content-type')?.includes('text/html')) {
      return refuse(origin, '', 'is not there: the server answers with a web page instead');
    }
    if (Number(response.headers.get('content-length')) > MAX_BYTES) return refuse(origin, '', TOO_LARGE);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { ok: true, value: { path: baseNameOf(pathOf(src)), bytes } };
  } catch {
    return refuse(
      origin,
      '',
      'cannot be fetched: it is no address on this site, or the server does not answer',
    );
  }
}

async function fetchFiles(sources: readonly string[]): Promise<Given> {
  return readFiles(await Promise.all(sources.map(fetchFile)));
}

/** Without a translation the report is shown as written, with a notice. */
async function fetchTranslation({ record }: Report, src: string): Promise<Partial<Opened>> {
  const { reading, source } = languagesOf(record);
  if (isSameLanguage(reading, source)) return {};
  const file = await fetchFile(translationPathOf(pathOf(src), reading));
  if (!file.ok) return {};
  const { translations, issues } = readFiles([file]);
  return { translation: translations[0], translationError: issues.map(formatIssue)[0] };
}

/** The report that `?src=` names on this site, with `previous` and its `response`, and the translation beside it. */
export async function fetchReport(query: URLSearchParams): Promise<Chosen> {
  const sources = query.getAll('src');
  const [given, earlier] = await Promise.all([
    fetchFiles(sources),
    fetchFiles([...query.getAll('previous'), ...query.getAll('response')]),
  ]);
  const issues = given.issues.concat(earlier.issues);
  if (issues.length) return { issues };
  const first = chooseReport(undefined, given, { asPrevious: false });
  const { opened, ...both } = first.opened
    ? chooseReport(first.opened, earlier, { asPrevious: true })
    : first;
  if (!opened) return both;

  const [src = ''] = sources;
  const place = new URL('.', new URL(src, location.href)).pathname.slice(0, -1);
  return { opened: { ...opened, place, ...(await fetchTranslation(opened.report.value, src)) }, issues: [] };
}
