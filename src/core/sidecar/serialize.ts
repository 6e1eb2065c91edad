import {
  ANSWER_FIELDS,
  DECISION_FORMATS,
  FRONTMATTER_KEYS,
  PLACEHOLDER,
  TITLE,
  type FieldFormat,
} from './format.js';
import type { Sidecar, SidecarBody } from './sidecar.js';
import { asInline, asQuoted } from './text.js';

function fieldLines({ label, style, omittedWhen }: FieldFormat, value: unknown): string[] {
  const given = Array.isArray(value) ? [...new Set(value)].join(', ') : String(value ?? omittedWhen ?? '');
  const text = style === 'quoted' ? asQuoted(given) : asInline(given);
  if (text === omittedWhen) return [];
  if (text === '') return [`- ${label}:`];
  if (style !== 'quoted') return [`- ${label}: ${text}`];
  return [`- ${label}:`, ...text.split('\n').map((line) => (line ? `  > ${line}` : '  >'))];
}

export interface BlockText {
  /** A question's id, or the name of a decision block. */
  heading: string;
  text: string;
}

function blockText(heading: string, fields: readonly FieldFormat[], block: object): BlockText {
  const lines = fields.flatMap((field) => fieldLines(field, (block as Record<string, unknown>)[field.key]));
  return { heading, text: `## ${asInline(heading)}\n${lines.join('\n')}` };
}

export function serializeBlocks(body: SidecarBody): BlockText[] {
  return [
    ...body.answers.map((answer) => blockText(answer.id, ANSWER_FIELDS, answer)),
    ...DECISION_FORMATS.flatMap(({ key, heading, fields }) =>
      body[key] ? [blockText(heading, fields, body[key])] : [],
    ),
  ];
}

/** The sidecar's text. Encoded as UTF-8, it is the file. */
export function serializeSidecar(sidecar: Sidecar): string {
  const frontmatter = FRONTMATTER_KEYS.flatMap((key) => {
    const value = sidecar.frontmatter[key];
    return value === undefined ? [] : [`${key}: ${asInline(value)}\n`];
  });
  const blocks = serializeBlocks(sidecar).map(({ text }) => text);
  return `---\n${frontmatter.join('')}---\n\n${TITLE}\n\n${blocks.join('\n\n') || PLACEHOLDER}\n`;
}
