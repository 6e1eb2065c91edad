import { citesThisRun, ID_IN_TEXT } from './ids.js';
import { carriedIdsOf, oncePerRecord } from './record.js';
import { rowsOf } from './rows.js';

/** A field that names a row. */
export interface Citation {
  path: string;
  /** The row that the field belongs to. */
  rowId?: string;
}

/** The ids that a text names, outside its code. */
export function idsInText(text: string): RegExpExecArray[] {
  if (!/-\d/.test(text)) return [];
  return [...text.replace(/```[^]*?(?:```|$)|`[^`\n]*`/g, ' ').matchAll(ID_IN_TEXT)];
}

/** For each row, what cites it: each other row once, and each field outside any row. */
export const citationsOf = oncePerRecord((record): ReadonlyMap<string, Citation[]> => {
  const { texts, resolve, resolveEarlier } = rowsOf(record);
  const carried = carriedIdsOf(record);
  const citations = new Map<string, Citation[]>();
  const seen = new Set<string>();
  for (const { text, path, key, rowId } of texts) {
    if (key === 'id' || key === 'sourceItems') continue;
    for (const [id] of idsInText(text)) {
      const target = carried.has(rowId) && !citesThisRun(key) ? resolveEarlier(id) : resolve(id);
      const pair = `${target} ${rowId ?? path}`;
      if (!target || target === rowId || seen.has(pair)) continue;
      seen.add(pair);
      if (!citations.has(target)) citations.set(target, []);
      citations.get(target)?.push({ path, rowId });
    }
  }
  return citations;
});
