// Marks, inside rendered elements, the words and lines in which they differ from their earlier versions.
import type { Element, ElementContent } from 'hast';
import { align, merged } from '../../core/changes/align.js';
import { diffWords } from '../../core/changes/words.js';
import { textIn } from '../markdown/elements.js';
import { eachElement, element } from '../markdown/nodes.js';

/** Unchanged lines of code stay in sight this near a change when the rest is folded. */
const CONTEXT_LINES = 3;

const text = (value: string): ElementContent => ({ type: 'text', value });
const inserted = (value: string): Element => element('ins', {}, [text(value)]);

/** Earlier wording is not the report's text, so notes, quotes and Copy skip it. */
export const struckOut = (value: string): Element => element('del', { dataChrome: '' }, [text(value)]);

/** Splits the text nodes of `holder` where the words differ, so that its own markup stays. */
function markWords(holder: Element, before: string): void {
  const asOneLine = (words: string): string => words.replaceAll('\n', ' ');
  const changes = diffWords(asOneLine(before).trimEnd(), asOneLine(textIn(holder)).trimEnd());
  let [index, used] = [0, 0];
  function split(value: string): ElementContent[] {
    const parts: ElementContent[] = [];
    for (let change; value && (change = changes[index]);) {
      const taken = change.kind === 'removed' ? change.text : value.slice(0, change.text.length - used);
      parts.push({ same: text, added: inserted, removed: struckOut }[change.kind](taken));
      if (change.kind !== 'removed') value = value.slice(taken.length);
      used += taken.length;
      if (used === change.text.length) [index, used] = [index + 1, 0];
    }
    return value ? [...parts, text(value)] : parts;
  }
  (function walk(parent: Element): void {
    parent.children = parent.children.flatMap((node) => {
      if (node.type === 'element' && !('dataChrome' in node.properties)) walk(node);
      return node.type === 'text' ? split(node.value) : node;
    });
  })(holder);
  holder.children.push(...changes.slice(index).map((change) => struckOut(change.text)));
}

function markLines(code: Element, before: string): void {
  const linesOf = (source: string): { kind: string; key: string }[] =>
    (source ? source.split('\n') : []).map((key) => ({ kind: 'line', key }));
  const [olds, news] = [linesOf(before), linesOf(textIn(code))];
  const runs: { kind: string; lines: string[] }[] = [];
  for (const { before: old, after } of merged(olds, news, align(olds, news, 1))) {
    const kind = old ? (after ? 'same' : 'removed') : 'added';
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, lines: [] });
    runs.at(-1)?.lines.push(`${(after ?? old)?.key}${after && after === news.at(-1) ? '' : '\n'}`);
  }
  code.children = runs.flatMap(({ kind, lines }, index) => {
    if (kind !== 'same') return (kind === 'added' ? inserted : struckOut)(lines.join(''));
    const [from, to] = [
      index === 0 ? 0 : CONTEXT_LINES,
      lines.length - (index === runs.length - 1 ? 0 : CONTEXT_LINES),
    ];
    if (to - from < CONTEXT_LINES) return text(lines.join(''));
    const far = element('span', { dataUnchanged: '' }, [text(lines.slice(from, to).join(''))]);
    return [text(lines.slice(0, from).join('')), far, text(lines.slice(to).join(''))];
  });
}

/** What an element says besides its text: a tick, the targets of its links, its images, a fence's language. */
function unwritten(holder: Element): string[] {
  const found: string[] = [];
  eachElement(holder, (node) => {
    const { tagName, properties, data } = node;
    if (tagName === 'input') found.push(properties.checked ? '☑' : '☐');
    if (tagName === 'a' && node.position) found.push(String(properties.href));
    if (tagName === 'img') found.push(`${properties.alt} (${String(properties.src).slice(0, 200)})`);
    if (data?.fence) found.push([data.fence.language, data.fence.meta].join(' ').trim());
  });
  return found.filter(Boolean);
}

/** `holder` is a code block, or holds only phrasing content. Without `before`, all of it is new. */
export function markText(holder: Element, before?: Element): void {
  const [was, is] = before ? [unwritten(before), unwritten(holder)] : [[], []];
  const isCode = holder.tagName === 'pre';
  (isCode ? markLines : markWords)(holder, before ? textIn(before) : '');
  const gone = was.filter((each) => !is.includes(each));
  if (gone.length === 0) return;
  const now = is.filter((each) => !was.includes(each));
  const note = element('span', { className: ['unwritten'], dataChrome: '' }, [
    ...gone.map(struckOut),
    ...now.map(inserted),
  ]);
  if (isCode) holder.children.unshift(note);
  else holder.children.push(note);
}
