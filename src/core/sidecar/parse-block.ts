import type { FieldFormat } from './format.js';
import { excerpt, type LineFault } from './line-fault.js';
import { asQuoted } from './text.js';

/** A heading, with the lines under it that are not blank. */
export interface RawBlock {
  heading: string;
  line: number;
  lines: { line: number; text: string }[];
}

interface RawField {
  format: FieldFormat;
  line: number;
  texts: string[];
}

function collectFields(
  block: RawBlock,
  formats: readonly FieldFormat[],
  faults: LineFault[],
): Map<string, RawField> {
  const fields = new Map<string, RawField>();
  let current: RawField | undefined;
  for (const { line, text } of block.lines) {
    const quoted = /^\s*> ?(.*)$/s.exec(text)?.[1];
    if (quoted !== undefined && current?.format.style === 'quoted') {
      current.texts.push(quoted);
      continue;
    }
    const [, label, given = ''] = /^- ([\w-]+):(.*)$/s.exec(text) ?? [];
    const format = formats.find((candidate) => candidate.label === label);
    if (!format) {
      const labels = formats.map((known) => known.label).join(', ');
      faults.push({
        line,
        reason: `${excerpt(text.trim())} belongs to no field; ${block.heading} has ${labels}`,
      });
      continue;
    }
    current = { format, line, texts: [given.trim()] };
    if (fields.has(format.key)) faults.push({ line, reason: `${label} is repeated in ${block.heading}` });
    else fields.set(format.key, current);
    if (format.words?.includes(given.trim()) && given.trimEnd() !== ` ${given.trim()}`) {
      faults.push({ line, reason: `the line must be exactly "- ${label}: ${given.trim()}", with one space` });
    }
    if (format.style === 'quoted' && given.trim()) {
      faults.push({ line, reason: `the text of ${label} goes on the lines below it, each after "  > "` });
    }
  }
  return fields;
}

function valueOf({ style }: FieldFormat, text: string): unknown {
  if (style === 'flag') return text === 'true';
  if (style === 'ids') return [...new Set(text.split(/[\s,]+/).filter(Boolean))];
  return text;
}

/** A block's values by key. They fit the formats unless a fault was added to `faults`. */
export function parseBlock(block: RawBlock, formats: readonly FieldFormat[], faults: LineFault[]): object {
  const fields = collectFields(block, formats, faults);
  const entries = formats.map((format) => {
    const field = fields.get(format.key);
    const text = field ? asQuoted(field.texts.join('\n')) : (format.omittedWhen ?? '');
    const line = field?.line ?? block.line;
    if (format.required && !text) {
      faults.push({ line, reason: `${block.heading} needs ${format.label}, but it is missing` });
    } else if (format.words && !format.words.includes(text)) {
      faults.push({
        line,
        reason: `${format.label} must be exactly ${format.words.join(' or ')}, but is ${excerpt(text)}`,
      });
    }
    return [format.key, valueOf(format, text)] as const;
  });
  return Object.fromEntries(entries);
}
