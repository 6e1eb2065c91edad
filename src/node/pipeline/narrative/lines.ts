/** A fault in the narrative's grammar, at an offset in its text. */
export interface SyntaxIssue {
  at: number;
  fieldPath: string;
  reason: string;
}

export interface Line {
  start: number;
  /** Where the next line starts. */
  end: number;
  text: string;
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

export function nextLineStart(text: string, at: number): number {
  return text.indexOf('\n', at) + 1 || text.length;
}

export function* linesOf(text: string, from = 0): Generator<Line> {
  for (let start = from, end; start < text.length; start = end) {
    end = nextLineStart(text, start);
    yield { start, end, text: text.slice(start, end).trimEnd() };
  }
}
