import type { Issue } from '../report/issue.js';
import type { Report } from '../report/load.js';
import { languagesOf } from '../report/record.js';
import { isSameLanguage, type Translation } from '../report/translation.js';
import { fitOf } from '../response/frontmatter.js';
import type { Answer } from '../sidecar/sidecar.js';
import { readSidecar, sidecarPathFor } from './sidecar-file.js';
import { readTranslationBeside } from './translation-file.js';

/** The translation that a report asks for. Where it is missing or broken, the page shows the source, with a notice. */
export function findTranslation(report: Report): { translation?: Translation; warnings: Issue[] } {
  const { reading, source } = languagesOf(report.record);
  if (isSameLanguage(reading, source)) return { warnings: [] };
  const found = readTranslationBeside(report, reading);
  if (found.ok) return { translation: found.value, warnings: [] };
  return { warnings: found.issues.map((issue) => ({ ...issue, severity: 'warning' })) };
}

/** An earlier run, with what its sidecar answered, if it has one. */
export function withAnswers(report: Report): { report: Report; answers?: Answer[] } {
  const sidecar = readSidecar(sidecarPathFor(report));
  const fits = sidecar.ok && fitOf(sidecar.value.frontmatter, report).kind !== 'other-run';
  return { report, answers: fits ? sidecar.value.answers : undefined };
}
