import { compareReports, type Changes } from '../changes/compare.js';
import { shownVersionOf } from '../judge/bound-answers.js';
import { readNotes, type SidecarNote } from '../notes/format.js';
import type { Report } from '../report/report.js';
import type { Decisions } from '../sidecar/sidecar.js';
import { answerFates, type AnswerFate } from './answers.js';
import { fateInPlan } from './markdown-passages.js';
import type { PassageFate } from './passage-fate.js';
import type { PreviousRun } from './previous.js';
import { fateInRecord } from './record-passages.js';

export interface EarlierNote {
  note: SidecarNote;
  /** Absent for a note that is about no passage of the report, such as one on the opening of its own round. */
  fate?: PassageFate;
  reply?: string;
}

/** What the person asked for in the last round, and what became of it. */
export interface LastRound {
  seq: string;
  /** Absent when the person's response is not at hand. */
  response?: {
    decision: Decisions;
    createdAt: string;
    /** Without the notes. */
    reason: string;
    /** The response names a version of the last round's report that was not kept. */
    isOnUnknownVersion: boolean;
  };
  notes: EarlierNote[];
  answers: AnswerFate[];
}

/** `changes` are those from `previous.report` to `current`, if the caller has them already. */
export function lastRoundOf(previous: PreviousRun, current: Report, changes?: Changes): LastRound {
  const { report, sidecar, replies } = previous;
  const round = { seq: report.seq, notes: [], answers: answerFates(previous, current) };
  if (!sidecar) return round;

  const { planDecision, analysisReview, directionSelection } = sidecar;
  const { reason, notes } = readNotes(
    (planDecision ?? analysisReview)?.reason ?? directionSelection?.selectionNote ?? '',
  );
  const shown = shownVersionOf(report, { ...previous, sidecar });
  const earlier = shown ?? report;
  let compared = earlier === report ? changes : undefined;
  function fateOf(note: SidecarNote): PassageFate | undefined {
    if (note.heading && !note.file) return undefined;
    compared ??= compareReports(earlier, current);
    const rounds = { earlier, current, changes: compared, isTrusted: shown !== undefined };
    return (earlier.markdown ? fateInPlan : fateInRecord)(note, rounds);
  }
  return {
    ...round,
    response: {
      decision: sidecar,
      createdAt: sidecar.frontmatter['created-at'],
      reason,
      isOnUnknownVersion: !shown,
    },
    notes: notes.map((note) => ({ note, fate: fateOf(note), reply: replies?.[note.number] })),
  };
}
