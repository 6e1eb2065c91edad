import { SOURCES_ID, sourcesOf } from '../../core/notes/sources.js';
import type { Report } from '../../core/report/load.js';
import type { Part } from '../document/part.js';
import { embedJson } from '../page/embed-json.js';

/** The report's source, for suggested edits. It comes last, since nothing reads it before the first note. */
export function noteSourcesPart(report: Report): Part {
  const json = { __html: embedJson(sourcesOf(report)) };
  return { element: <script id={SOURCES_ID} type="application/json" dangerouslySetInnerHTML={json} /> };
}
