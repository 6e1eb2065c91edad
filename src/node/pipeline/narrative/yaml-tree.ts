import { Composer, Lexer, Parser, type CST, type ErrorCode, type ParsedNode } from 'yaml';
import { MAX_DEPTH, TOO_DEEP } from '../../../core/json/limits.js';

export type YamlTree = { ok: true; root: ParsedNode | null } | { ok: false; faults: YamlFault[] };

interface YamlFault {
  at: number;
  reason: string;
}

const QUOTE_IT = 'put the text in double quotes, or write it under "|-"';

/** The library's words describe YAML's grammar; these say what the writer most likely did. */
const HINTS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `if a text holds ": ", ${QUOTE_IT}`,
  BAD_SCALAR_START: QUOTE_IT,
  UNEXPECTED_TOKEN: `if a text starts with a quote or a bracket, ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: 'write a backslash twice, or use single quotes',
  MULTILINE_IMPLICIT_KEY: 'check the indentation of this line and the next',
};

/** Parses one block to nodes that know their place. Every scalar is still text. */
export function parseYamlTree(source: string): YamlTree {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // Checked while reading, so that a megabyte of "[" is refused before it is held in memory.
    if (parser.stack.length > MAX_DEPTH) {
      return { ok: false, faults: [{ at: parser.offset, reason: TOO_DEEP }] };
    }
  }
  for (const token of parser.end()) tokens.push(token);

  // The library's own check for repeated keys is quadratic; they are found when the values are read.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, second] = composer.compose(tokens, true, source.length);
  const faults = (document?.errors ?? []).map(({ pos, code, message }) => ({
    at: pos[0],
    reason: [`is not valid YAML: ${message.slice(0, 200)}`, HINTS[code]].filter(Boolean).join('; '),
  }));
  if (second)
    faults.push({ at: second.range[0], reason: '"---" starts a second document; a block holds one' });
  return faults.length > 0 ? { ok: false, faults } : { ok: true, root: document?.contents ?? null };
}
