import { dispositionOf, type Disposition } from '../report/dispositions.js';
import { supersededIds } from '../report/gate.js';
import { questionsOf, type Clarification, type ReportRecord } from '../report/record.js';

/** An answer of the previous run's sidecar. */
export interface EarlierAnswer {
  id: string;
  disposition: Disposition;
  value: string;
}

export type Fate = 'asked-again' | 'changed' | 'dropped' | 'obsolete' | 'superseded' | 'resolved' | 'carried';

/** What calls for a second look comes first. */
const FATES: readonly Fate[] = [
  'asked-again',
  'changed',
  'dropped',
  'obsolete',
  'superseded',
  'resolved',
  'carried',
];

export interface AnswerFate extends EarlierAnswer {
  fate: Fate;
  /** The question as the previous run asked it. */
  statement: string;
  /** What this run records in its place, when that differs. */
  recorded?: EarlierAnswer;
}

/** The run did not take the answer as it was given. */
export function needsSecondLook({ fate }: AnswerFate): boolean {
  return fate === 'asked-again' || fate === 'changed' || fate === 'dropped';
}

function recordedAnswer(row: Clarification | undefined): EarlierAnswer | undefined {
  if (!row?.userInput?.trim() || row.status === 'open') return undefined;
  return { id: row.id, disposition: dispositionOf(row), value: row.userInput };
}

function isSameAnswer(one: EarlierAnswer, other: EarlierAnswer): boolean {
  const words = ({ value }: EarlierAnswer): string => value.trim().replace(/\s+/g, ' ');
  return one.disposition === other.disposition && words(one) === words(other);
}

function fateOf(row: Clarification | undefined, differs: boolean, superseded: boolean): Fate {
  if (row?.status === 'open') return 'asked-again';
  if (differs) return 'changed';
  if (superseded) return 'superseded';
  if (!row) return 'dropped';
  return row.status === 'answered' ? 'carried' : row.status;
}

/** Without a sidecar, the answers are those that either record holds for the previous run's questions. */
export function answerFates(
  previous: ReportRecord,
  current: ReportRecord,
  sidecar: readonly EarlierAnswer[],
): AnswerFate[] {
  const asked = new Map(questionsOf(previous).map((row) => [row.id, row]));
  const now = new Map(questionsOf(current).map((row) => [row.id, row]));
  const given = new Map(sidecar.map((answer) => [answer.id, answer]));
  const superseded = supersededIds(current);
  const fates = [...new Set([...asked.keys(), ...given.keys()])].flatMap((id): AnswerFate[] => {
    const recorded = recordedAnswer(now.get(id));
    const answer = given.get(id) ?? recordedAnswer(asked.get(id)) ?? recorded;
    if (!answer) return [];
    const differs = recorded !== undefined && !isSameAnswer(answer, recorded);
    const fate = fateOf(now.get(id), differs, superseded.has(id));
    const statement = (asked.get(id) ?? now.get(id))?.statement ?? '';
    return [
      {
        id,
        disposition: answer.disposition,
        value: answer.value,
        fate,
        statement,
        ...(differs && { recorded }),
      },
    ];
  });
  return fates.sort((one, other) => FATES.indexOf(one.fate) - FATES.indexOf(other.fate));
}
