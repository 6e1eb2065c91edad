// Everything that Python's str.splitlines() splits on, since the sidecar's readers use it.
// eslint-disable-next-line no-control-regex
const LINE_BREAK = /\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

export function splitLines(text: string, most?: number): string[] {
  return text.split(LINE_BREAK, most);
}

/** Text as a quoted field holds it. */
export function asQuoted(text = ''): string {
  return splitLines(text).join('\n').trim();
}

/** Text as an inline field holds it: on one line, so that it cannot open a heading or a field. */
export function asInline(text = ''): string {
  return splitLines(text)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
}
