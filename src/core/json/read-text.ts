import { refuse, type Origin, type Result } from './issue.js';
import { MAX_BYTES, TOO_LARGE } from './limits.js';

/** Turns offsets into line numbers, from 1. The text is read once, however many are asked for. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks: number[] = [];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) breaks.push(at);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

export function lineAt(text: string, offset: number): number {
  return lineFinder(text.slice(0, Math.max(offset, 0)))(offset);
}

/** UTF-8 text, without its BOM. */
export function decodeText(bytes: Uint8Array, origin: Origin): Result<string> {
  if (bytes.length > MAX_BYTES) return refuse(origin, '', TOO_LARGE);
  try {
    return { ok: true, value: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const damaged = new TextDecoder().decode(bytes);
    const line = lineAt(damaged, damaged.indexOf('\uFFFD'));
    return refuse(origin, '', `line ${line}: the text is not UTF-8; save the file as UTF-8`);
  }
}
