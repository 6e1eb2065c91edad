/** What a run of code is. Each kind has a colour in colours.css. */
export type TokenKind = 'keyword' | 'string' | 'constant' | 'name' | 'type' | 'comment' | 'added' | 'removed';

export type Token = [start: number, end: number, kind: TokenKind];

/** The scopes of highlight.js. `plain` ones lose the colour around them, and unlisted ones keep it. */
const SCOPES: Record<TokenKind | 'plain', string> = {
  keyword: 'keyword doctag template-tag',
  string: 'string regexp link code',
  constant:
    'number literal attr attribute variable meta symbol bullet selector-attr selector-class selector-id',
  name: 'title section name selector-tag selector-pseudo',
  type: 'type built_in template-variable',
  comment: 'comment quote',
  added: 'addition',
  removed: 'deletion',
  plain: 'subst',
};

const KIND_OF = new Map(
  Object.entries(SCOPES).flatMap(([kind, scopes]) =>
    scopes.split(' ').map((scope) => [scope, kind as TokenKind | 'plain'] as const),
  ),
);

/** Reads the HTML of highlight.js as runs of the original text, in order and without overlaps. */
export function tokensOf(html: string): Token[] {
  const tokens: Token[] = [];
  const open: (TokenKind | 'plain')[] = [];
  let at = 0;
  for (const [, scope, text] of html.matchAll(/<span class="(?:hljs-)?([\w-]*)[^>]*>|<\/span>|([^<]+)/g)) {
    const kind = open.at(-1) ?? 'plain';
    if (scope !== undefined) open.push(KIND_OF.get(scope) ?? kind);
    else if (text === undefined) open.pop();
    else {
      const start = at;
      at += text.replace(/&[^;]+;/g, '&').length;
      if (kind !== 'plain') tokens.push([start, at, kind]);
    }
  }
  return tokens;
}
