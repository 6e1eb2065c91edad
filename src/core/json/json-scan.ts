import { MAX_DEPTH } from './limits.js';

export type FoundNumber = [offset: number, text: string];

/** What `JSON.parse` would pass over in silence, or spend too much on. */
export interface JsonScan {
  /** Offset of the bracket that passes the depth limit. */
  tooDeepAt?: number;
  keyCount: number;
  /** Numbers that a double cannot hold as written, such as a 19-digit id. */
  inexactNumbers: FoundNumber[];
  /** Those that it can hold, but would print otherwise, such as 1.10. */
  respeltNumbers: FoundNumber[];
}

const codeOf = (char: string): number => char.charCodeAt(0);
const [QUOTE, COLON, MINUS, ZERO, NINE] = ['"', ':', '-', '0', '9'].map(codeOf) as [
  number,
  number,
  number,
  number,
  number,
];

/** How each ASCII character changes the depth, and which can stand in a number. This loop meets millions of them. */
const DEPTH_CHANGE = Int8Array.from(
  { length: 128 },
  (_, code) =>
    Number('{['.includes(String.fromCharCode(code))) - Number('}]'.includes(String.fromCharCode(code))),
);
const IN_NUMBER = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\d.eE+-]/.test(String.fromCharCode(code))),
);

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
  const scan: JsonScan = { keyCount: 0, inexactNumbers: [], respeltNumbers: [] };
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === COLON) scan.keyCount++;
    else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      const start = at;
      while (IN_NUMBER[text.charCodeAt(at + 1)]) at++;
      const number = text.slice(start, at + 1);
      if (String(Number(number)) === number) continue;
      (isInexact(number) ? scan.inexactNumbers : scan.respeltNumbers).push([start, number]);
    } else if ((depth += DEPTH_CHANGE[code] ?? 0) > MAX_DEPTH) return { ...scan, tooDeepAt: at };
  }
  return scan;
}
