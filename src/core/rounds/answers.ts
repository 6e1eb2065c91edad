import { bindAnswers, byId, recordedAnswerOf } from '../judge/bound-answers.js';
import { supersededIds } from '../report/gate.js';
import { questionsOf, type Clarification } from '../report/record.js';
import type { Report } from '../report/report.js';
import type { EarlierAnswer, PreviousRun } from './previous.js';

/** What calls for a second look comes first. */
const FATES = [
  'changed',
  'not-yours',
  'unverified',
  'asked-again',
  'dropped',
  'obsolete',
  'superseded',
  'resolved',
  'carried',
  'earlier',
] as const;

/**
 * `not-yours` is an answer that the report holds and the person's response does not. It is `unverified` when that
 * response is not at hand, and `earlier` when it was settled before the last round began.
 */
export type Fate = (typeof FATES)[number];

export interface AnswerFate {
  fate: Fate;
  /** The question's id in this round, if it is still there. A Markdown plan numbers its questions anew each round. */
  id?: string;
  earlierId?: string;
  /** The wording that was answered. Absent if that was not kept. */
  statement?: string;
  /** This round's wording, where it is another. */
  askedNow?: string;
  /** The person's own answer. */
  given?: EarlierAnswer;
  /** What this round's report holds, unless that is the person's own answer. */
  recorded?: EarlierAnswer;
}

const wordsOf = (text = ''): string => text.trim().replace(/\s+/g, ' ');

function saysTheSame(one: EarlierAnswer | undefined, other: EarlierAnswer): boolean {
  return one?.disposition === other.disposition && wordsOf(one.value) === wordsOf(other.value);
}

const heldAnswerOf = (row?: Clarification): EarlierAnswer | undefined =>
  row && row.status !== 'open' ? recordedAnswerOf(row) : undefined;

function givenAnswersOf(previous: PreviousRun): { answer: EarlierAnswer; question?: Clarification }[] {
  const { report, sidecar, answers = [] } = previous;
  if (sidecar) return bindAnswers(report, { ...previous, sidecar });
  const asked = byId(questionsOf(report.record));
  return answers.map((answer) => ({ answer, question: asked.get(answer.id) }));
}

/** Finds a question of the last round in this one: by its id in a record, and by its words in a Markdown plan. */
function counterpartFinder({
  record,
  markdown,
}: Report): (id: string, asked?: Clarification) => Clarification | undefined {
  const rows = questionsOf(record);
  const ids = byId(rows);
  if (!markdown) return (id) => ids.get(id);
  const byWords = new Map(rows.map(({ statement }) => [wordsOf(statement), [] as Clarification[]]));
  for (const row of rows) byWords.get(wordsOf(row.statement))?.push(row);
  return (_, asked) => {
    const alike = (asked && byWords.get(wordsOf(asked.statement))) ?? [];
    return (
      alike.find(({ askedIn }) => askedIn === asked?.askedIn) ?? (alike.length === 1 ? alike[0] : undefined)
    );
  };
}

function fateOfGiven(now: Clarification | undefined, differs: boolean, isSuperseded: boolean): Fate {
  if (now?.status === 'open') return 'asked-again';
  if (differs) return 'changed';
  if (isSuperseded) return 'superseded';
  if (!now) return 'dropped';
  return now.status === 'answered' ? 'carried' : now.status;
}

/** Each answer that the person gave in the last round, and each other answer that this round's report holds. */
export function answerFates(previous: PreviousRun, current: Report): AnswerFate[] {
  const counterpartOf = counterpartFinder(current);
  const superseded = supersededIds(current.record);
  const given = givenAnswersOf(previous).map(({ answer, question }): AnswerFate => {
    const now = counterpartOf(answer.id, question);
    const recorded = heldAnswerOf(now);
    const differs = recorded !== undefined && !saysTheSame(answer, recorded);
    const isReworded = question && now && wordsOf(question.statement) !== wordsOf(now.statement);
    return {
      fate: fateOfGiven(now, differs, superseded.has(answer.id)),
      id: now?.id,
      earlierId: answer.id,
      statement: question?.statement,
      askedNow: isReworded ? now.statement : undefined,
      given: answer,
      recorded: differs ? recorded : undefined,
    };
  });

  const answered = new Set(given.map(({ id }) => id));
  const before = byId(questionsOf(previous.report.record));
  const others = questionsOf(current.record).flatMap((row): AnswerFate[] => {
    const recorded = heldAnswerOf(row);
    if (!recorded || answered.has(row.id)) return [];
    const isEarlier = saysTheSame(heldAnswerOf(before.get(row.id)), recorded);
    const fate = isEarlier ? 'earlier' : (previous.sidecar ?? previous.answers) ? 'not-yours' : 'unverified';
    return [{ fate, id: row.id, statement: row.statement, recorded }];
  });
  return [...given, ...others].sort((one, other) => FATES.indexOf(one.fate) - FATES.indexOf(other.fate));
}

/** The report does not simply hold what the person said. */
export function needsSecondLook({ fate, askedNow }: AnswerFate): boolean {
  return FATES.indexOf(fate) <= FATES.indexOf('dropped') || askedNow !== undefined;
}
