/** The characters that a skeleton's stand-ins are made of. An author's own are always collapsed. */
export const EDGES = { space: '\u2000', sign: '\u2e2e', hangul: '\u3400', letter: '\ue000' } as const;
export const EDGE_CHARACTERS = Object.values(EDGES).join('');

const anyOf = (...patterns: (RegExp | false)[]): string =>
  patterns.flatMap((pattern) => (pattern ? pattern.source : [])).join('|');

/** An underscore between two letters and a single tilde mean nothing. */
const SPAN_SIGNS = /[`*]|(?<![a-z\d])_|_(?![a-z\d])|~~+|\\[!-/:-@[-`{-~]|&#?\w+;/;
const LINE_SIGNS = /^[ \t>|:-]+$|^(?:[ \t>#*+-]|\d+[.)](?!\S))+|[\n|]|\[[\sxX]\]/;
const LINK_SIGNS = /[[\]()<>"'!]|(?=[ \t])(?<=\]\( {0,8}\S*)[ \t]+/;
const ADDRESS_WORD = new RegExp(
  String.raw`~*[(<\]_]?(?:(?<!\]\()https?://|mailto:|www\.|(?<![a-z\d])[\w.+-]{1,64}@)[^\s${EDGE_CHARACTERS}]*`,
);
/** Beside these signs the parser tells many classes of character apart, so it is shown the rarer ones. */
const RARE = `[^\\0-\\x7f가-힣${EDGE_CHARACTERS}]`;
const RARE_NEIGHBOUR = new RegExp(`${RARE}{1,3}(?=[*_~])|(?<=[*_~])${RARE}{1,2}`);

export const ADDRESS_SIGNS = /@|:\/\/|www\.|mailto:/i;
const IN_SPANS = new RegExp(anyOf(SPAN_SIGNS, ADDRESS_SIGNS, /\]\(/), 'i');
const BLOCK_SIGNS = /\n|^[\s>#+-]|^\d+[.)]|\s$/;
const IN_BLOCKS = new RegExp(anyOf(IN_SPANS, BLOCK_SIGNS), 'i');

/** False for one line that only a sign of a span could make more than a paragraph. */
export function mayOpenBlock(text: string): boolean {
  return BLOCK_SIGNS.test(text);
}

/** False for text in which the parser would find nothing. */
export function mayHoldMarkup(text: string, inline: boolean): boolean {
  return (inline ? IN_SPANS : IN_BLOCKS).test(text);
}

const patterns: RegExp[] = [];

/** Matches every character of `text` that could mean something to the parser. To match more is only slower. */
export function signsIn(text: string, inline: boolean): RegExp {
  const [addresses, links] = [ADDRESS_SIGNS.test(text), text.includes('](')];
  return (patterns[4 * Number(inline) + 2 * Number(addresses) + Number(links)] ??= new RegExp(
    anyOf(addresses && ADDRESS_WORD, !inline && LINE_SIGNS, SPAN_SIGNS, links && LINK_SIGNS, RARE_NEIGHBOUR),
    'gim',
  ));
}
