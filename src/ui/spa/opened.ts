import { padSeq, usualPlaceOf } from '../../core/report/file-names.js';
import type { Report } from '../../core/report/load.js';
import { overlayTranslation, type TranslationFile } from '../../core/report/translation.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import type { PageOptions } from '../page/page.js';
import { addressOf } from './address.js';
import type { Read } from './read-files.js';

/** A report with what came with it. */
export interface Opened {
  report: Read<Report>;
  translation?: Read<TranslationFile>;
  /** Why the translation beside a fetched report cannot be used. */
  translationError?: string;
  previous?: Read<Report>;
  /** The sidecar that answered `previous`. */
  response?: Read<Sidecar>;
  /** The round of a Markdown plan, once a sidecar has told it. */
  round?: string;
  /** The folder that it was fetched from. A picked file does not tell where it lies. */
  place?: string;
}

/** A Markdown file does not hold the number of its round, so that is worked out from what came with it. */
function inTheirRounds({ report, previous, response, round }: Opened): [Report, Report | undefined] {
  if (!report.value.markdown) return [report.value, previous?.value];
  const earlier = previous && { ...previous.value, seq: response?.value.frontmatter.seq ?? padSeq(1) };
  return [{ ...report.value, seq: round ?? padSeq(Number(earlier?.seq ?? 0) + 1) }, earlier];
}

export function pageInputsOf(opened: Opened): { report: Report; options: PageOptions } {
  const { translation, translationError, response, place } = opened;
  const [report, earlier] = inTheirRounds(opened);
  const options: PageOptions = {
    opensReports: true,
    translationError,
    translation: translation && overlayTranslation(report.record, translation.value),
    previous: earlier && { report: earlier, sidecar: response?.value, answers: response?.value.answers },
  };
  if (place !== undefined) {
    const folder = new URL(`${place}/`, location.href);
    options.previousPage = (named) =>
      addressOf({ src: new URL(`./${usualPlaceOf(named, place)}`, folder).pathname });
  }
  return { report, options };
}
