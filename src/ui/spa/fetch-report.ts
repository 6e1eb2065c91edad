import { baseNameOf, translationPathOf, usualPlaceOf } from '../../core/report/file-names.js';
import { refuse, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import type { Report } from '../../core/report/load.js';
import { languagesOf } from '../../core/report/record.js';
import {
  isSameLanguage,
  overlayTranslation,
  readTranslation,
  type Translation,
} from '../../core/report/translation.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { comparisonFault } from './choose-report.js';
import { loadLightly } from './load-lightly.js';
import type { Opened } from './viewer.js';

async function fetchBytes(src: string): Promise<Result<Uint8Array>> {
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
    return { ok: true, value: new Uint8Array(await response.arrayBuffer()) };
  } catch {
    return refuse(
      origin,
      '',
      'cannot be fetched: it is no address on this site, or the server does not answer',
    );
  }
}

const pathOf = (src: string): string => src.replace(/[?#].*/s, '');

async function fetchRecord(src: string): Promise<Result<Report>> {
  const bytes = await fetchBytes(src);
  return bytes.ok ? loadLightly(bytes.value, baseNameOf(pathOf(src))) : bytes;
}

/** Without it the report is shown as written, with a notice. */
async function fetchTranslation({ record }: Report, src: string): Promise<Translation | undefined> {
  const { reading, source } = languagesOf(record);
  if (isSameLanguage(reading, source)) return undefined;
  const path = translationPathOf(pathOf(src), reading);
  const bytes = await fetchBytes(path);
  const file = bytes.ok ? readTranslation(bytes.value, path) : bytes;
  return file.ok ? overlayTranslation(record, file.value) : undefined;
}

export function addressOf(src: string, previous?: string): string {
  return `?${new URLSearchParams({ src, ...(previous && { previous }) }).toString().replaceAll('%2F', '/')}`;
}

/** The report at a same-origin address, with its translation if that lies beside it. */
export async function fetchReport(src: string, previousSrc: string | null): Promise<Result<Opened>> {
  const [report, previous] = await Promise.all([
    fetchRecord(src),
    previousSrc ? fetchRecord(previousSrc) : undefined,
  ]);
  if (!report.ok) return report;
  if (previous && !previous.ok) return previous;
  const error = previous && comparisonFault(report.value, previous.value);
  if (error) return { ok: false, issues: [error] };

  const folder = new URL('.', new URL(src, location.href));
  const place = folder.pathname.slice(0, -1);
  return {
    ok: true,
    value: {
      report: report.value,
      place,
      translation: await fetchTranslation(report.value, src),
      previous: previous && { report: previous.value },
      previousPage: (named) => addressOf(new URL(`./${usualPlaceOf(named, place)}`, folder).pathname),
    },
  };
}
