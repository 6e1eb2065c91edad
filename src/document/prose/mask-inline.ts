import { emphasisRuns, type Run } from './emphasis-rules.js';
import { isPlainEntity, isPlainEscape } from './escape-rules.js';
import { SLOT, append, setAside, type Masked } from './slots.js';

/** A backtick that stands for an apostrophe, as in don`t, opens nothing. */
export const CODE_SPAN = /(?<!`)(?!(?<=[a-z])`(?:t|s|re|ll|ve)\s)(`{1,8})(?!`)([^]*?[^`])\1(?!`)/;

/** Only these targets are links. `handlers[kind](payload)`, other targets and images stay as typed. */
const LINK =
  /(?<![\w\]!\\])\[((?:[^[\]\n]|\[[^[\]\n]*\]){1,500})\]\(<?((?:https?:\/\/|mailto:)(?:[^\s()<>]|\([^\s()<>]*\)){1,2000})>?( +"[^"\n]*"| +'[^'\n]*')?\)/;

/** Entities of visible characters only. */
const ENTITY = /&(?:[a-z]{2,8}|#(?:3[3-9]|[4-9]\d|1[01]\d|12[0-6]|1[6-9]\d|8[24-9][1-9]\d)|#x[2-7][\da-e]);/;

const CANDIDATE = new RegExp(
  [CODE_SPAN, LINK, ENTITY, /\\[^`]?|\*+|_+|~+/].map(({ source }) => source).join('|'),
  'gi',
);

/** Anything that `maskSpans` could take for markup begins with one of these. */
export const MAY_HOLD_INLINE_MARKUP = /[`*_~\\&[]/;

/** A longer paragraph is data, such as a dump of JSON. */
const MAX_PARAGRAPH = 100_000;

interface Mark extends Masked {
  start: number;
  end: number;
  /** Text that the mark gives back to the sentence. */
  then?: string;
  /** Where the emphasis that it opens ends. */
  reach?: number;
}

function codeOf(content: string): Masked {
  const padded = content.startsWith(' ') && content.endsWith(' ') && content.trim();
  return { shape: `\`${SLOT}\``, slots: [padded ? content.slice(1, -1) : content] };
}

function findMarks(text: string, inLink: boolean): Mark[] {
  const marks: Mark[] = [];
  const runs: Run[] = [];
  for (let start, end = 0; ;) {
    // Set on every turn, since a link's label is searched with the same expression.
    CANDIDATE.lastIndex = end;
    const match = CANDIDATE.exec(text);
    if (!match) break;
    const [whole, , code, label, target, title] = match;
    start = match.index;
    end = start + whole.length;
    if (code) {
      marks.push({ start, end, ...codeOf(code) });
    } else if (label && target) {
      if (inLink || !label.trim()) continue;
      const link: Mark = { start, end, shape: '[', slots: [], then: title };
      for (const span of maskSpans(label, true)) append(link, span);
      append(link, { shape: ']()', slots: [target] });
      marks.push(link);
    } else if (whole[0] === '&') {
      if (isPlainEntity(text, start)) marks.push({ start, end, shape: whole, slots: [] });
    } else if (whole[0] !== '\\') {
      runs.push({ start, end, marker: whole });
    } else if (isPlainEscape(text, start)) {
      end = start + 2;
      marks.push({ start, end, shape: '', slots: [], then: text[start + 1] });
    }
  }
  if (runs.length < 2) return marks;
  const kept = emphasisRuns(text, runs);
  for (const { start, end, marker } of runs) {
    if (kept.has(start)) marks.push({ start, end, shape: marker, slots: [], reach: kept.get(start) });
  }
  return marks.sort((one, other) => one.start - other.start);
}

/** Cuts a paragraph, heading or cell into its outermost spans, and sets aside all that is not plainly markup. */
export function maskSpans(text: string, inLink = false): Masked[] {
  if (text.length > MAX_PARAGRAPH) return [setAside(text)];
  const spans: Masked[] = [];
  let [pending, from, reach] = ['', 0, 0];
  let span: Masked = { shape: '', slots: [] };
  for (const mark of findMarks(text, inLink)) {
    pending += text.slice(from, mark.start);
    if (mark.shape) {
      if (mark.start >= reach) {
        if (pending) spans.push(setAside(pending));
        spans.push((span = { shape: '', slots: [] }));
      } else if (pending) {
        append(span, setAside(pending));
      }
      append(span, mark);
      reach = Math.max(reach, mark.reach ?? 0);
      pending = '';
    }
    pending += mark.then ?? '';
    from = mark.end;
  }
  pending += text.slice(from);
  return pending ? [...spans, setAside(pending)] : spans;
}
