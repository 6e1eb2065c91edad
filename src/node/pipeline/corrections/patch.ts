import { childOf, type JsonObject } from '../../../core/json/json-value.js';
import { treeOf, type Narrative } from '../narrative/parse.js';
import type { Section } from '../narrative/sections.js';
import { writeBody, writeSection, writeYaml } from '../narrative/write.js';
import { withoutRemoved } from './draft.js';
import { editsWithin, type Edit } from './yaml-edits.js';

function sectionEdits(narrative: Narrative, section: Section, next: unknown): Edit[] {
  const { text, values } = narrative;
  const { field, kind, body } = section;
  if (next === values[field]) return [];
  if (next === undefined) return [{ start: section.start, end: section.end, text: '' }];
  const edits = editsWithin(
    text.slice(body.start, body.end),
    treeOf(narrative, section),
    values[field],
    next,
  );
  if (edits)
    return edits.map(({ start, end, text }) => ({ start: body.start + start, end: body.start + end, text }));
  if (kind === 'yaml') return [{ ...body, text: `${writeYaml(withoutRemoved(next))}\n` }];
  const prose = writeBody(withoutRemoved(next));
  return [{ ...body, text: body.start === body.end ? `\n${prose}\n` : prose }];
}

/** The narrative's text with a draft's values. Text that no correction touches keeps its bytes. */
export function patchNarrative(narrative: Narrative, draft: JsonObject): string {
  const { text, sections } = narrative;
  const edits = [...sections.values()].flatMap((section) =>
    sectionEdits(narrative, section, childOf(draft, section.field)),
  );
  for (const [field, value] of Object.entries(draft)) {
    if (sections.has(field)) continue;
    edits.push({
      start: text.length,
      end: text.length,
      text: `\n${writeSection(field, withoutRemoved(value))}`,
    });
  }

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  let from = 0;
  // The sort is stable, so what is added at one offset stays in order: the deepest first.
  const pieces = edits
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => {
      const piece = text.slice(from, edit.start) + edit.text.replaceAll('\n', lineEnd);
      from = edit.end;
      return piece;
    });
  return pieces.join('') + text.slice(from);
}
