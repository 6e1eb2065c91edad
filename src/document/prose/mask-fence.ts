import type { Line } from './line-rules.js';
import { SLOT, type Masked } from './slots.js';

/** Tildes also decorate and underline, so they open a fence only as `~~~` with at most a language. */
const OPENER = /^(`{3,})([^`]*)$|^(~{3,4})(\w*)\s*$/;

/** The fenced code that begins at `lines[start]`, if any, and the index of the line after it. */
export function maskFence(
  lines: readonly Line[],
  start: number,
  margin: string,
): [Masked, number] | undefined {
  const first = lines[start];
  const match = first && OPENER.exec(first.text);
  if (!match) return undefined;
  const fence = match[1] ?? match[3] ?? '';
  const depth = first.quote.split('>').length - 1;
  const prefix = new RegExp(`^(?: {0,8}> ?){${depth}}[ \\t]{0,${first.indent.length + first.item.length}}`);
  const code: string[] = [];
  let end = start + 1;
  let closed = false;
  for (let line; !closed && (line = lines[end]) && prefix.test(line.source); end++) {
    const text = line.source.replace(prefix, '');
    const mark = text.trim();
    closed = mark.startsWith(fence) && /^(?:`+|~+)$/.test(mark) && text.indexOf(fence) < 4;
    if (!closed) code.push(text);
  }
  if (!closed && !code.join('').trim()) return undefined;
  const slots = [(match[2] ?? match[4] ?? '').trim(), code.join('\n')];
  return [{ shape: `~~~\n${margin}${SLOT}${SLOT}\n${margin}~~~`, slots }, end];
}
