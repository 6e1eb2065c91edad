import { MAX_DEPTH } from './limits.js';

/** What `JSON.parse` would pass over in silence, or spend too much on. */
export interface JsonScan {
  /** Offset of the bracket that passes the depth limit. */
  tooDeepAt?: number;
  keyCount: number;
  /** Offsets and texts of numbers that a double cannot hold as written, such as a 19-digit id. */
  inexactNumbers: [offset: number, text: string][];
}

const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

const significantDigits = (number: string): string =>
  number.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '');

function isInexact(number: string): boolean {
  if (number.length < 16 && !/e/i.test(number)) return false;
  return significantDigits(String(Number(number))) !== significantDigits(number);
}

export function scanJson(text: string): JsonScan {
  const scan: JsonScan = { keyCount: 0, inexactNumbers: [] };
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at] as string;
    if (char === ' ') continue;
    if (char === '"') at = closingQuote(text, at);
    else if (char === ':') scan.keyCount++;
    else if (char === '}' || char === ']') depth--;
    else if (char === '{' || char === '[') {
      if (++depth > MAX_DEPTH) return { ...scan, tooDeepAt: at };
    } else if (char === '-' || (char >= '0' && char <= '9')) {
      NUMBER.lastIndex = at;
      const number = NUMBER.exec(text)?.[0] ?? '0';
      if (isInexact(number)) scan.inexactNumbers.push([at, number]);
      at += number.length - 1;
    }
  }
  return scan;
}
