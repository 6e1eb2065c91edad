import { parsePiece, type ParsedPiece } from './parse-piece.js';
import type { Content, Tag } from './parse-skeleton.js';
import { ADDRESS_SIGNS, mayHoldMarkup, mayOpenBlock } from './signs.js';
import { skeletonOf, type Piece } from './skeleton.js';

/** Beyond this, a line is rather data than a sentence, and is judged whole. */
const LONGEST_LINE = 4000;

/** A sign that is still text might have paired with one in another span. */
function hasLooseSign(part: Content): boolean {
  if (typeof part === 'string') return /[*_~`[\]\\]/.test(part);
  return part.name !== 'code' && part.children.some(hasLooseSign);
}

/**
 * Whole lines differ far more than their spans do, so a line whose markup all closes between two spaces of its
 * skeleton is parsed span by span. Gives nothing for any other piece.
 */
export function parseBySpan({ text, start, end, inline, head }: Piece): ParsedPiece | undefined {
  const source = text.slice(start, end);
  const line = inline ? source : source.replace(/\n\n?$/, '');
  if (head || line.length > LONGEST_LINE || mayOpenBlock(line)) return undefined;
  const { markdown, offsets } = skeletonOf({ text, start, end: start + line.length, inline: true });
  // A bare address stays in the skeleton, so each would cost a parse of its own.
  if (ADDRESS_SIGNS.test(markdown)) return undefined;
  const children: Content[] = [];
  function add(part: Content): void {
    const last = children.at(-1);
    if (typeof part === 'string' && typeof last === 'string') children[children.length - 1] = last + part;
    else if (part) children.push(part);
  }

  let at = start;
  for (const { 0: word, index } of markdown.matchAll(/[^ \t]+/g)) {
    if (!mayHoldMarkup(word, true) && !hasLooseSign(word)) continue;
    const span = { text, start: offsets[index] ?? 0, end: offsets[index + word.length] ?? 0, inline: true };
    const paragraph = parsePiece(span)?.content[0] as Tag | undefined;
    if (!paragraph || hasLooseSign(paragraph)) return undefined;
    add(text.slice(at, span.start));
    paragraph.children.forEach(add);
    at = span.end;
  }
  add(text.slice(at, start + line.length));
  return { content: [{ name: 'p', children }] };
}
