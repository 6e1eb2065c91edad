import { refuse, type Origin, type Result } from './issue.js';
import { MAX_BYTES, TOO_LARGE } from './limits.js';

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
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
