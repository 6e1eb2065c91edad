import { parseSkeleton, withRuns, type Content } from './parse-skeleton.js';
import type { Find } from './remark-finds.js';
import { emphasisRules } from './rules/emphasis.js';
import { escapeRules } from './rules/escapes.js';
import { lineStartRules } from './rules/line-starts.js';
import { linkRules } from './rules/links.js';
import type { Context, Rules } from './rules/rule.js';
import { tableRules } from './rules/tables.js';
import { skeletonOf, type Amendment, type Piece } from './skeleton.js';

const RULES: Rules = { ...emphasisRules, ...escapeRules, ...linkRules, ...lineStartRules, ...tableRules };

const MAX_READINGS = 16;

/** Past these sizes of a skeleton, the parser's time grows faster than its input. */
function isTooLarge(markdown: string): boolean {
  if (markdown.length > 20_000 || /^.{4000}/m.test(markdown)) return true;
  if (markdown.length > 500 && markdown.split(/\*+|_+|~~|\[/).length > 500) return true;
  return /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){33}/m.test(markdown);
}

export interface ParsedPiece {
  content: Content[];
  /** Its last outermost block. */
  last?: Find;
}

function located(find: Find, offsets: number[]): Find {
  return { ...find, start: offsets[find.start] ?? 0, end: offsets[find.end] ?? 0 };
}

function contextOf(text: string, offsets: number[]): Context {
  return {
    text,
    rangeOf: ({ position }) => [
      offsets[position?.start.offset ?? 0] ?? 0,
      offsets[position?.end.offset ?? 0] ?? 0,
    ],
    spansIn(start, end) {
      const line = skeletonOf({ text, start, end, inline: true });
      return parseSkeleton(line.markdown, true).finds.map((find) => located(find, line.offsets));
    },
  };
}

/**
 * Parses a piece, has the rules judge what was found, and parses it again with their amendments until
 * none objects. Gives nothing for a piece that cannot be parsed quickly.
 */
export function parsePiece(piece: Piece): ParsedPiece | undefined {
  const amendments = new Map<string, Amendment>();
  for (let reading = 0; reading < MAX_READINGS; reading++) {
    const { markdown, runs, offsets } = skeletonOf(piece, [...amendments.values()]);
    if (reading === 0 && !piece.endsInCode && isTooLarge(markdown)) break;
    const { content, finds, last } = parseSkeleton(markdown, piece.inline);
    const context = contextOf(piece.text, offsets);
    const before = amendments.size;
    for (const find of finds) {
      for (const amendment of RULES[find.type]?.(located(find, offsets), context) ?? [])
        amendments.set(amendment.join(), amendment);
    }
    if (amendments.size === before)
      return { content: withRuns(content, runs), last: last && located(last, offsets) };
  }
  return undefined;
}
