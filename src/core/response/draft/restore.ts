import { isTypedField } from '../kinds/table.js';
import {
  valuesOf,
  fieldsOf,
  joinTexts,
  overwrite,
  type Draft,
  type DraftEntry,
  type Edits,
} from './draft.js';

const textIn = (entry: DraftEntry | undefined, field: string): string => String(entry?.[field]?.value ?? '');

/** Edits that empty the named entries. */
export function erase(draft: Draft, names: readonly string[]): Edits {
  return Object.fromEntries(names.map((name) => [name, overwrite(draft[name])]));
}

/** Edits that bring back what `earlier` held, keeping whatever has been entered since. */
export function restore(draft: Draft, earlier: Draft): Edits {
  const entries = Object.entries(earlier).map(([name, entry]) => {
    const old = fieldsOf(entry);
    const since = fieldsOf(draft[name]);
    const texts = Object.keys(old)
      .filter(isTypedField)
      .map((field) => [field, joinTexts(textIn(entry, field), textIn(draft[name], field))] as const);
    return [name, { ...old, ...since, ...Object.fromEntries(texts) }] as const;
  });
  return Object.fromEntries(entries);
}

/**
 * A slow store may deliver text for a box that the person has meanwhile typed in, without having seen it.
 * `shown` is what the page started with, and `typed` its changes since. Gives the edits that keep both texts.
 */
export function keepUnseenText(shown: Draft, typed: Draft, late: Draft): Edits {
  const edits: Edits = {};
  for (const [name, field, { at }] of valuesOf(late)) {
    if (!isTypedField(field) || !typed[name]?.[field] || at <= (shown[name]?.[field]?.at ?? 0)) continue;
    const both = joinTexts(textIn(late[name], field), textIn(typed[name], field));
    edits[name] = { ...edits[name], [field]: both };
  }
  return edits;
}
