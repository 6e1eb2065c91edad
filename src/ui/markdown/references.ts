// Link definitions and footnotes hold for a whole text, which is parsed in pieces. They are found by line beforehand.
import { defaultUrlTransform } from 'react-markdown';
import { proseLines } from '../../core/markdown/lines.js';

interface Reference {
  /** What a piece must be given for the parser to know the label. */
  definition: string;
  line: number;
  /** Where it is first used. */
  usedAt?: number;
}

/** By label, which starts with `^` for a footnote. */
export type References = ReadonlyMap<string, Reference>;

const DEFINITION = /^[ >]*(\[([^[\]]{1,200})\]:)(.*)/;
const LABEL = /(?<!\\)\[([^[\]]{1,200})\](?!\()/g;
const WHOLE_TARGET = /^\s*(?:<[^<>]*>|[^\s<]\S*)(?:\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?\s*$/;

export const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

/** `[C-002]: unresolved` is a sentence, though Markdown reads it as a definition. */
export const isTarget = (url: string): boolean => /[/.#:]/.test(url) && defaultUrlTransform(url) !== '';

export function referencesOf(text: string): References {
  const references = new Map<string, Reference>();
  if (!text.includes(']:')) return references;
  const uses = new Map<string, number>();
  for (const [line, words] of proseLines(text.split('\n'))) {
    const [, opening = '', label = '', rest = words] = DEFINITION.exec(words) ?? [];
    const definition = label.startsWith('^') ? `${opening} x` : WHOLE_TARGET.test(rest) && opening + rest;
    if (label && definition && !references.has(labelKey(label)))
      references.set(labelKey(label), { definition, line });
    for (const [, used = ''] of rest.replace(/`[^`]*`/g, '').matchAll(LABEL))
      if (!uses.has(labelKey(used))) uses.set(labelKey(used), line);
  }
  for (const [key, reference] of references) reference.usedAt = uses.get(key);
  return references;
}

/** The definitions that a piece uses, as lines to parse before it. */
export function definitionsFor(piece: string, references: References): string {
  if (references.size === 0) return '';
  const used = new Set(
    [...piece.matchAll(LABEL)].flatMap(([, label = '']) => references.get(labelKey(label))?.definition ?? []),
  );
  // The rule ends the last footnote, which would otherwise take in an indented first line.
  return used.size > 0 ? `${[...used].join('\n\n')}\n\n***\n\n` : '';
}
