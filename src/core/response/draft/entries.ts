import { inputOf } from '../kinds/kind.js';
import { KINDS } from '../kinds/table.js';
import type { Draft, DraftEntry } from './draft.js';

/** Whether the person has put anything on the entry, of whatever kind it is. */
export function hasContent(entry: DraftEntry | undefined): boolean {
  return KINDS.some((kind) => kind.hasContent(inputOf(kind, entry)));
}

function contentOf(entry: DraftEntry | undefined): string {
  if (!hasContent(entry)) return '';
  const given = KINDS.flatMap((kind) => {
    const fields = inputOf(kind, entry);
    return Object.keys(kind.fields).map((field) => kind.fields[field] !== 'context' && fields[field]);
  });
  return JSON.stringify(given);
}

/** Whether the person has entered the same in both, whenever and in whichever tab they did. */
export function hasSameContent(draft: Draft, other: Draft): boolean {
  return (
    draft === other ||
    Object.keys({ ...draft, ...other }).every(
      (name) => draft[name] === other[name] || contentOf(draft[name]) === contentOf(other[name]),
    )
  );
}
