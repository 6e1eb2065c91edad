import type { ResponseSource } from '../judge/bound-answers.js';
import type { Report } from '../report/report.js';
import type { Answer } from '../sidecar/sidecar.js';

export type EarlierAnswer = Pick<Answer, 'id' | 'disposition' | 'value'> & Partial<Answer>;

/** The round before this one, with the person's response to it if that is at hand. */
export interface PreviousRun extends Partial<ResponseSource> {
  report: Report;
  /** The person's answers alone, for a caller that has no sidecar. */
  answers?: readonly EarlierAnswer[];
  /** The agent's replies to the sidecar's notes, by the note's number. */
  replies?: Readonly<Record<number, string>>;
}
