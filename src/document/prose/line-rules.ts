/** A line, cut where its markers end. A marker that is not plainly markup is left in `text`. */
export interface Line {
  source: string;
  /** Such as `> > `. */
  quote: string;
  indent: string;
  /** Such as `- `, `2. ` or `- [x] `. */
  item: string;
  text: string;
}

const LINE =
  /^((?: {0,8}>(?![>=]{2})(?=[\s>\p{L}*`]|$) ?){0,8})([ \t]*)((?:[-+*]|\d{1,9}[.)])[ \t]{1,4}(?:\[[ xX]\] )?(?=[ \t]*\S))?(.*)$/su;
const RULE = /^(?:-{3,}|\*{3,}|_{3,}|- - -|\* \* \*)\s*$/;
const STARTS_WITH_NUMBER = /^[$€£₩]?\.?\d/;
const MAX_INDENT = 64;

export function isRule({ item, text }: Line): boolean {
  return !item && RULE.test(text);
}

/** `# of retries` and `# a shell comment` are not headings. */
export function headingMarker(text: string): string {
  return /^(?:#{2,6} +(?=\S)|# +(?=[^\sa-z=:]))/.exec(text)?.[0] ?? '';
}

function cut(source: string): Line {
  const [, quote = '', indent = '', item = '', text = ''] = LINE.exec(source) ?? [];
  return { source, quote, indent, item, text };
}

function isPlainQuote({ item, text }: Line, neighbours: Line[]): boolean {
  if (text.startsWith('>')) return false;
  // Alone, `> 5 retries` is a comparison.
  const standsAlone = item || (text.trim() && !STARTS_WITH_NUMBER.test(text));
  return Boolean(standsAlone) || neighbours.some(({ quote, text }) => quote && /^\D/.test(text));
}

function isPlainItem({ indent, item, text }: Line, neighbours: Line[], counts: Map<string, number>): boolean {
  if (indent.length > MAX_INDENT) return false;
  const kind = kindOf(item);
  const hasFellows = (counts.get(kind) ?? 0) > 1;
  const isBeside = (sign: string): boolean =>
    neighbours.some((line) => line.item[0] === sign && line.indent === indent);
  if (kind === 'number') {
    // `2026. 5. 17.` is a date, `007.` a name, and a lone `404.` ends a sentence.
    if (/^\d{1,2}\.(?:\s|$)/.test(text) || /^0\d/.test(item)) return false;
    const number = parseInt(item);
    if (number < 100) return hasFellows || number === 1;
    return counts.has(String(number - 1)) || counts.has(String(number + 1));
  }
  // `* * * * *` is a schedule, `- old` beside `+ new` a diff, and a lone `- 5` a number.
  if (/^[-+*](?:\s|$)|^\*\//.test(text) || RULE.test(item + text)) return false;
  if (kind === '+') return hasFellows && !isBeside('-');
  if (kind === '-' && isBeside('+')) return false;
  return hasFellows || neighbours.some((line) => line.item) || !STARTS_WITH_NUMBER.test(text);
}

function kindOf(item: string): string {
  return /^\d/.test(item) ? 'number' : item.charAt(0);
}

/** A field's lines. Whether a marker is one often shows only in the lines around it. */
export function readLines(field: string): Line[] {
  const lines = field.split(/\r\n?|\n/).map(cut);
  // By kind of marker, and by written number.
  const counts = new Map<string, number>();
  for (const { item } of lines) {
    if (item)
      for (const key of [kindOf(item), String(parseInt(item))]) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return lines.map((line, index) => {
    if (!line.quote && !line.item) return line;
    const neighbours = [lines[index - 1], lines[index + 1]].filter((other) => other !== undefined);
    if (line.quote && !isPlainQuote(line, neighbours))
      return { ...line, quote: '', indent: '', item: '', text: line.source };
    if (line.item && !isPlainItem(line, neighbours, counts))
      return { ...line, item: '', text: line.item + line.text };
    return line;
  });
}
