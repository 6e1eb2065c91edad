import type { Changes } from '../changes/compare.js';
import type { NotePlace, SidecarNote } from '../notes/format.js';
import { findQuote } from '../notes/text-search.js';
import type { Report } from '../report/report.js';

/** Two rounds, with the same comparison as marks the changes in the body. */
export interface ComparedRounds {
  earlier: Report;
  current: Report;
  changes: Changes;
  /** The notes were made on exactly `earlier`. If not, each place is checked against its quote. */
  isTrusted: boolean;
}

/** A block or a field in both rounds, as Markdown. A side is empty if that round does not have it. */
export interface Wording {
  before: string;
  after: string;
  /** In a record, the field's key. */
  name?: string;
}

export interface PassageFate {
  state: 'changed' | 'unchanged' | 'gone';
  /** The blocks or fields of the passage that differ. */
  differences: Wording[];
  /** Where the passage is in this round. */
  now?: NotePlace;
  /** The first block or field of the passage, as it is now. */
  context?: string;
}

export function fateOf(differences: Wording[], now?: NotePlace, context?: string): PassageFate {
  return { state: !now ? 'gone' : differences.length ? 'changed' : 'unchanged', differences, now, context };
}

export const holdsQuote = (text: string, { quote }: SidecarNote): boolean =>
  findQuote(quote, text).length > 0;
