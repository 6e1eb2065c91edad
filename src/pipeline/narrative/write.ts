import { stringify, type ToStringOptions } from 'yaml';
import type { JsonObject } from '../../report/json-value.js';

const STYLE: ToStringOptions = { lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true };

/** A value as block YAML, with no final line break. */
export function writeYaml(value: unknown): string {
  return stringify(value, { ...STYLE, aliasDuplicateObjects: false }).trimEnd();
}

export function writeSection(field: string, value: unknown): string {
  return `## ${field}\n\n\`\`\`yaml\n${writeYaml(value)}\n\`\`\`\n`;
}

/** The narrative that `parseNarrative` reads back as these values. */
export function writeNarrative(values: JsonObject): string {
  return Object.entries(values)
    .map(([field, value]) => writeSection(field, value))
    .join('\n');
}
