// A plan's next round has a draft of its own. What the agent has not seen of the round before moves on to it.
import { DECISION } from '../problem.js';
import { valuesOf, type Draft } from './draft.js';
import { NOTE_PREFIX, SEEN, subjectOf } from './entry-name.js';

export interface LastExport {
  at: number;
  /** An export of the answers only leaves out the verdict, its reason and the notes. */
  answersOnly?: boolean;
}

/** The last export as the draft itself remembers it, for a page that has no server to ask. */
function lastExportIn(draft: Draft): LastExport {
  const marks = [...valuesOf(draft)].filter(([name]) => subjectOf(name) === SEEN);
  return { at: marks.reduce((latest, [, , { at }]) => Math.max(latest, at), 0) };
}

const isOfDecision = (subject: string): boolean => subject === DECISION || subject.startsWith(NOTE_PREFIX);

/** The entries that the last export left out, or that have changed since. */
export function unsentOf(draft: Draft, lastExport = lastExportIn(draft)): Draft {
  const unsent = Object.entries(draft).filter(
    ([name, entry]) =>
      Object.values(entry).some(({ at }) => at > lastExport.at) ||
      (lastExport.answersOnly && isOfDecision(subjectOf(name))),
  );
  return Object.fromEntries(unsent);
}
