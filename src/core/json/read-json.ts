import { refuse, type Origin, type Result } from './issue.js';
import { repeatedKeyFault, syntaxFault } from './json-faults.js';
import { scanJson, type FoundNumber } from './json-scan.js';
import { TOO_DEEP } from './limits.js';
import { decodeText, lineAt } from './read-text.js';
import { rememberSpellings } from './written-numbers.js';

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = children === value ? 0 : children.length;
  for (const child of children) if (typeof child === 'object') count += countKeys(child);
  return count;
}

/** Turns these numbers into strings. */
function quoteNumbers(text: string, numbers: FoundNumber[]): string {
  let from = 0;
  const pieces = numbers.map(([offset, number]) => {
    const piece = `${text.slice(from, offset)}"${number}"`;
    from = offset + number.length;
    return piece;
  });
  return pieces.join('') + text.slice(from);
}

export function parseJson(text: string, origin: Origin): Result<unknown> {
  if (!/\S/.test(text)) return refuse(origin, '', 'the file is empty');
  const { tooDeepAt, keyCount, inexactNumbers, respeltNumbers } = scanJson(text);
  if (tooDeepAt !== undefined) return refuse(origin, '', `line ${lineAt(text, tooDeepAt)}: ${TOO_DEEP}`);

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const { offset, cause } = syntaxFault(text);
    return refuse(origin, '', `line ${lineAt(text, offset)}: not valid JSON: ${cause}`);
  }
  if (countKeys(value) !== keyCount) {
    const { offset, fieldPath, cause } = repeatedKeyFault(text);
    return refuse(origin, fieldPath, `line ${lineAt(text, offset)}: ${cause}`);
  }
  // A number that would lose digits becomes text.
  if (inexactNumbers.length) value = JSON.parse(quoteNumbers(text, inexactNumbers));
  if (respeltNumbers.length) rememberSpellings(value, JSON.parse(quoteNumbers(text, respeltNumbers)));
  return { ok: true, value };
}

export function readJson(bytes: Uint8Array, origin: Origin): Result<unknown> {
  const text = decodeText(bytes, origin);
  return text.ok ? parseJson(text.value, origin) : text;
}
