import { placeOf, type Passage } from '../../core/notes/passage.js';
import { findQuote, keyWordOf, selectedIn } from '../../core/notes/text-search.js';
import { closestTo } from '../navigation/page-context.js';
import type { Side } from '../navigation/row-text.js';
import { rangeOfSpan, readText } from './page-text.js';
import { NOTABLE, passageOfBlock, passageOfText, PICTURE_QUOTE } from './passages.js';
import { linesOf } from './source-text.js';

/** Each costs a reading of its block, and a short quote may occur thousands of times. */
const MOST_COMPARED = 100;

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

/** The element in which a passage starts, going by its place alone. */
export function homeOf(passage: Passage): HTMLElement | undefined {
  const { file, line = 0, endLine = line, rows, fieldPath = '' } = placeOf(passage);
  if (file !== undefined) {
    const around = all(`main [data-file="${CSS.escape(file)}"] [data-line]`).filter(
      (block) => linesOf(block)[0] <= line && line <= linesOf(block)[1],
    );
    return (passage.whole && around.findLast((block) => linesOf(block)[1] >= endLine)) || around.at(-1);
  }
  const path = CSS.escape(fieldPath);
  const home = document.getElementById(rows[0] ?? passage.anchor ?? '') ?? undefined;
  if (passage.quote === PICTURE_QUOTE) return home?.querySelector('figure') ?? undefined;
  const fields = fieldPath ? all(`main :is([data-field="${path}"], [data-path="${path}"])`) : [];
  return (home ? fields.find((field) => home.contains(field)) : fields[0]) ?? home;
}

/** The selected words of each occurrence of the quote that starts in `home`. */
function rangesIn(home: Element, { quote, selected }: Passage, side?: Side): Range[] {
  const { length } = readText(home, side).text;
  const shown = readText(home, side, (_, read) => read < length + quote.length);
  return findQuote(quote, shown.text).flatMap((found) => {
    const span = found[0] < length && selectedIn(shown.text, found, quote, selected);
    return (span && rangeOfSpan(shown, span)) || [];
  });
}

/** Where a passage of this version of the report is in the page. A translated field shows it in one language. */
export function rangesOf(passage: Passage): Range[] {
  const home = homeOf(passage);
  if (!home || passage.whole) return [];
  // The passage may start just before that, at the id of its row or the title of its alert.
  const inHome = rangesIn(home, passage);
  const found = inHome.length
    ? inHome
    : rangesIn(closestTo(home.parentElement, '[data-row], [data-line]') ?? home, passage);
  const isMeant = (range: Range): boolean =>
    passage.span ? range.startOffset === passage.span.start : passageOfText(range)?.line === passage.line;
  const source = (found.length > 1 && found.slice(0, MOST_COMPARED).find(isMeant)) || found[0];
  const translated = passage.translated
    ? rangesIn(home, { quote: passage.translated }, 'reading')[0]
    : undefined;
  return [source, translated].filter((range) => range !== undefined);
}

const unnumbered = (path = ''): string => path.replace(/\[\d+\]/g, '');

/** How much of its old place a passage has kept. A field's own name counts apart from the positions on its path. */
function likeness(old: Passage, found: Passage): number {
  const [before, now] = [placeOf(old), placeOf(found)];
  const same = [
    before.file === now.file && unnumbered(before.fieldPath) === unnumbered(now.fieldPath),
    before.rows[0] === now.rows[0],
    before.heading === now.heading,
    before.fieldPath === now.fieldPath,
  ];
  const distance = Math.abs((before.line ?? 0) - (now.line ?? 0));
  return same.reduce((sum, holds) => 2 * sum + Number(holds), 0) + 1 / (distance + 2);
}

/** A few words elsewhere are other words, though they read the same. A longer passage may have moved. */
const DISTINCTIVE_LENGTH = 24;

function isSamePassage(old: Passage, found: Passage): boolean {
  if (old.quote.length >= DISTINCTIVE_LENGTH) return true;
  if (old.file !== undefined) return old.heading === found.heading;
  return old.fieldPath
    ? unnumbered(old.fieldPath) === unnumbered(found.fieldPath)
    : placeOf(old).rows[0] === found.rows?.[0];
}

/** A passage of another version of the report, with the place and source that it has now. Nothing if it is gone. */
export function findAgain(old: Passage): Passage | undefined {
  const home = homeOf(old);
  if (old.anchor && old.whole) return home && old;
  const isRow = old.file === undefined && !old.fieldPath && placeOf(old).rows.length === 1;
  // A row's quote leaves out all but its prose, so its first field stands for it.
  const sought = isRow && (old.whole ?? true) ? { quote: old.quote.split(/ [|·] /)[0] ?? '' } : old;
  const word = keyWordOf(sought.quote);
  const blocks = old.anchor ? [] : all(NOTABLE).filter(({ textContent }) => textContent.includes(word));
  const ranges: Range[] = [];
  for (const block of home ? [home, ...blocks] : blocks) {
    // The opening of a round quotes the passages of the round before.
    if (ranges.length >= MOST_COMPARED || (!old.anchor && block.closest('#changes'))) continue;
    ranges.push(...rangesIn(block, sought).slice(0, MOST_COMPARED));
  }
  const found = ranges.flatMap((range) => {
    const block = closestTo(range.startContainer, isRow ? '[data-row][id]' : NOTABLE);
    const passage = (old.whole ?? isRow) ? block && passageOfBlock(block) : passageOfText(range);
    return passage && isSamePassage(old, passage) ? [passage] : [];
  });
  const best = found.sort((one, other) => likeness(old, other) - likeness(old, one))[0];
  return best && { ...best, translated: old.translated, repeats: old.repeats };
}
