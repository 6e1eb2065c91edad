import { Document, visit } from 'yaml';
import type { JsonObject } from '../../../core/json/json-value.js';
import { splitSections } from './sections.js';

/** A value as block YAML, with no final line break. */
export function writeYaml(value: unknown): string {
  // A lone text starts in the first column, where one of its lines could close the fence.
  if (typeof value === 'string') return JSON.stringify(value);
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      // The library's unquoted forms can lose white space at the ends of a text.
      if (typeof node.value === 'string' && node.value !== node.value.trim()) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true }).slice(0, -1);
}

/** Whether a text under a heading reads back as it is: with no heading, open fence or outer blank line. */
function standsAsProse(text: string): boolean {
  const sample = `## field\n${text}\n`;
  let sound = !text.includes('\r') && text.isWellFormed();
  const [section] = splitSections(sample, () => (sound = false));
  return sound && section?.kind === 'prose' && sample.slice(section.body.start, section.body.end) === text;
}

export function writeBody(value: unknown): string {
  return typeof value === 'string' && standsAsProse(value)
    ? value
    : `\`\`\`yaml\n${writeYaml(value)}\n\`\`\``;
}

export function writeSection(field: string, value: unknown): string {
  return `## ${field}\n\n${writeBody(value)}\n`;
}

/** The narrative that `parseNarrative` reads back as these values. */
export function writeNarrative(values: JsonObject): string {
  return Object.entries(values)
    .map(([field, value]) => writeSection(field, value))
    .join('\n');
}
