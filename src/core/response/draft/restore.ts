import { valuesOf, fieldsOf, isTypedField, joinTexts, overwrite, type Draft, type Edits } from './draft.js';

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
      .map((field) => [field, joinTexts(old[field], since[field])] as const);
    const pick = since.value ? since.pick : (since.pick ?? old.pick);
    return [name, { ...old, ...since, ...Object.fromEntries(texts), ...(old.pick && { pick }) }] as const;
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
    const both = joinTexts(fieldsOf(late[name])[field], fieldsOf(typed[name])[field]);
    edits[name] = { ...edits[name], [field]: both };
  }
  return edits;
}
