const MAX_MEGABYTES = 16;

/** Each can start a value, and a value takes about 500 bytes of memory on its way to the page. */
const MAX_SEPARATORS = 1_000_000;

/** A file with more grammar faults than this is not a narrative, and the rest would only be noise. */
export const MAX_SYNTAX_ISSUES = 200;

/** The limit that a narrative is past, found without parsing it. */
export function limitPassedBy(text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_MEGABYTES * 2 ** 20)
    return `is larger than the limit of ${MAX_MEGABYTES} MB`;
  const separator = /[\n,:[{]|- (?=- )/g;
  for (let count = 0; separator.test(text); count++) {
    if (count === MAX_SEPARATORS)
      return 'has more than the limit of a million lines, commas, colons and brackets';
  }
  return undefined;
}
