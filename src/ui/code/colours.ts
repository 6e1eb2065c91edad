// Colours are CSS highlights over ranges of text. The DOM stays as it is, with the marks of notes and changes in it.
import { codeNodesOf, codeOf } from './code-text.js';
import type { RunWorker } from './run-worker.js';
import type { Token } from './workers/tokens.js';

/** Receiving more tokens than these characters give would hold the page up. The rest of a block stays plain. */
const MOST_CHARACTERS = 300_000;

/** Every range slows painting, so a block with more tokens than this is coloured only around the window. */
const MOST_RANGES = 1200;

export interface Colours {
  add: (block: HTMLElement) => Promise<void>;
  remove: (block: HTMLElement) => void;
}

interface Painted {
  /** The index of the first token that has a range. */
  first: number;
  ranges: [Highlight, StaticRange][];
}

function highlightOf(kind: string): Highlight {
  const highlight = CSS.highlights.get(kind) ?? new Highlight();
  if (!highlight.size) CSS.highlights.set(kind, highlight);
  return highlight;
}

function paint(block: Element, tokens: Token[]): Painted['ranges'] {
  const nodes = codeNodesOf(block);
  const ranges: Painted['ranges'] = [];
  let [index, offset] = [0, 0];
  for (const [start, end, kind] of tokens) {
    for (let node; (node = nodes[index]); offset += node.length, index++) {
      const [startOffset, endOffset] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
      if (startOffset < endOffset) {
        const range = new StaticRange({ startContainer: node, endContainer: node, startOffset, endOffset });
        ranges.push([highlightOf(kind).add(range), range]);
      }
      if (end <= offset + node.length) break;
    }
  }
  return ranges;
}

/** The first of the tokens around the middle of the window. It moves in steps, so that most scrolls repaint nothing. */
function firstToPaint(block: Element, tokens: Token[]): number {
  if (tokens.length <= MOST_RANGES) return 0;
  const { top, height } = block.getBoundingClientRect();
  const lines = codeOf(block).split('\n');
  const line = Math.max(0, ((innerHeight / 2 - top) / height) * lines.length);
  const middle = lines.slice(0, line).join('\n').length;
  const step = MOST_RANGES / 4;
  return Math.max(0, Math.round(tokens.findLastIndex(([start]) => start <= middle) / step) - 2) * step;
}

/** Keeps the blocks that were added coloured, while the page scrolls and notes split their text. */
export function createColours(run: RunWorker, signal: AbortSignal): Colours {
  const tokensOf = new WeakMap<Element, Token[]>();
  const shown = new Map<Element, Painted | undefined>();

  function clear(block: Element): void {
    for (const [highlight, range] of shown.get(block)?.ranges ?? []) highlight.delete(range);
  }

  function repaint(block: Element, hasChanged?: boolean): void {
    const tokens = tokensOf.get(block);
    if (!tokens || !shown.has(block)) return;
    const first = firstToPaint(block, tokens);
    if (!hasChanged && shown.get(block)?.first === first) return;
    clear(block);
    shown.set(block, { first, ranges: paint(block, tokens.slice(first, first + MOST_RANGES)) });
  }

  const changes = new MutationObserver(() => shown.forEach((_, block) => repaint(block, true)));
  addEventListener('scroll', () => shown.forEach((_, block) => repaint(block)), { signal });
  signal.addEventListener('abort', () => shown.forEach((_, block) => clear(block)));

  return {
    async add(block) {
      const { grammar } = block.dataset;
      // Firefox has had highlights only since version 140. Before it, code stays plain.
      if (!grammar || !CSS.highlights) return;
      shown.set(block, shown.get(block));
      if (!tokensOf.has(block)) {
        const code = codeOf(block).slice(0, MOST_CHARACTERS);
        // After a failure, the block stays plain until it nears the window again.
        const tokens = await run<Token[]>([grammar, 'highlight'], code).catch(() => undefined);
        if (!tokens) return;
        tokensOf.set(block, tokens);
        changes.observe(block, { childList: true, subtree: true });
      }
      repaint(block);
    },
    remove(block) {
      clear(block);
      shown.delete(block);
    },
  };
}
