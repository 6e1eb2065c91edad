import { entriesOf, fieldsOf, isTypedField, joinTexts, overwrite, type Draft, type Edits } from './draft.js';

/** Edits that empty the named sheets. */
export function erase(draft: Draft, names: readonly string[]): Edits {
  return Object.fromEntries(names.map((name) => [name, overwrite(draft[name])]));
}

/** Edits that bring back what `earlier` held, keeping whatever has been entered since. */
export function restore(draft: Draft, earlier: Draft): Edits {
  const sheets = Object.entries(earlier).map(([name, sheet]) => {
    const old = fieldsOf(sheet);
    const since = fieldsOf(draft[name]);
    const texts = Object.keys(old)
      .filter(isTypedField)
      .map((field) => [field, joinTexts(old[field], since[field])] as const);
    const pick = since.value ? since.pick : (since.pick ?? old.pick);
    return [name, { ...old, ...since, ...Object.fromEntries(texts), ...(old.pick && { pick }) }] as const;
  });
  return Object.fromEntries(sheets);
}

/**
 * A slow store may deliver text for a box that the person has meanwhile typed in, without having seen it.
 * `shown` is what the page started with. Gives the edits that keep both texts.
 */
export function keepUnseenText(shown: Draft, draft: Draft, late: Draft): Edits {
  const edits: Edits = {};
  for (const [name, field, entry] of entriesOf(late)) {
    const before = shown[name]?.[field];
    const now = draft[name]?.[field];
    if (
      !isTypedField(field) ||
      !now ||
      now === before ||
      now.at === entry.at ||
      entry.at <= (before?.at ?? 0)
    )
      continue;
    edits[name] = {
      ...edits[name],
      [field]: joinTexts(fieldsOf(late[name])[field], fieldsOf(draft[name])[field]),
    };
  }
  return edits;
}
