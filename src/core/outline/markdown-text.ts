// A field's own Markdown goes into the reading copy unchanged, but must not reach beyond the field.

/** Raw HTML, an image and a link or footnote definition: they hide text, fetch, or affect other fields. */
const HAZARD = /<(?!br ?\/?>)[A-Za-z/!?]|!\[|\]:/;
const BLOCK_START = /^(?:\s|[#>|]|[-+*_=](?:[-*_=\s]*$|\s)|\d+[.)](?:\s|$)|```|~~~)/;

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(shortest, longest + 1));
}

export function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return `${fence}${pad}${linesOf(text).join(' ')}${pad}${fence}`;
}

/** A text in a fence longer than any of its own, so that nothing in it can read as the Markdown around it. */
export function fenced(text: string, language = 'text'): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text.replace(/\r?\n$/, '')}\n${fence}`;
}

export function codeBlock(text: string): string[] {
  return linesOf(fenced(text));
}

/** Errs towards true: only the plainest code spans and fences are trusted to be code. */
function hasHazard(text: string): boolean {
  if (!HAZARD.test(text)) return false;
  let inFence = false;
  for (const line of linesOf(text)) {
    if (inFence ? line === '```' : /^```\w*$/.test(line)) inFence = !inFence;
    else if (/```|~~~/.test(line)) return true;
    else if (
      !inFence &&
      (/``|\\`/.test(line) || [/`/, HAZARD].some((risk) => risk.test(line.replace(/`[^`|]+`/g, ' '))))
    )
      return true;
  }
  return false;
}

/** A text on one line, for a heading, a label or a cell. An odd backtick would pair up with a later field's. */
export function inlineMarkdown(text: string): string {
  const line = linesOf(text).join(' ').trim();
  const isOpen = line.replace(/`[^`]+`/g, '').includes('`') || /[\\#]$/.test(line);
  return isOpen || hasHazard(line) ? codeSpan(line) : line;
}

/** Text that is not Markdown, such as a key. */
export function plainMarkdown(text: string): string {
  return /[\\`*_<[\]&~#\n\r]/.test(text) ? codeSpan(text) : text.trim();
}

export function isOneParagraph(text: string): boolean {
  return !/[\n\r]/.test(text) && !BLOCK_START.test(text);
}

/** A text as lines. A quote holds its headings and lists, and ends a fence that it leaves open. */
export function blockMarkdown(text: string): string[] {
  if (isOneParagraph(text)) return [inlineMarkdown(text)];
  return hasHazard(text) ? codeBlock(text) : linesOf(text).map((line) => (line ? `> ${line}` : '>'));
}

export function tableMarkdown(head: string[], rows: string[][]): string[] {
  // A pipe after an odd number of backslashes is escaped already.
  const cell = (text: string): string => text.replace(/\\.|\|/g, (found) => (found === '|' ? '\\|' : found));
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(cell).join(' | ')} |`);
}
