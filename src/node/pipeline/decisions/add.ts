import { fault, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import { isObject } from '../../../core/json/json-value.js';
import { withSpellingsOf } from '../../../core/json/written-numbers.js';
import { numberedId } from '../../../core/report/ids.js';
import type { ActiveClarification } from './ledger.js';
import { checkQuestion } from './question-checks.js';
import { highestQuestionNumber } from './task-files.js';
import { updateLedger, type LedgerPlace } from './update.js';

const GIVEN_LATER = [
  'id',
  'status',
  'userInput',
  'disposition',
  'earlierAnswers',
  'resolution',
  'carriedFrom',
];

function issuesOf(question: unknown, { run }: LedgerPlace, origin: Origin): Issue[] {
  if (!isObject(question)) return [fault(origin, '', 'must be one question, as a JSON object')];
  return [
    ...GIVEN_LATER.filter((key) => question[key] !== undefined).map((key) =>
      fault(origin, key, 'cannot be given: a new question is numbered by the ledger, and is open'),
    ),
    ...checkQuestion({ ...question, id: 'C-001' }, origin, run?.manifest.taskType),
  ];
}

/** Adds open questions, all or none, under the first numbers that the task has never used. Gives their ids. */
export async function addQuestions(
  place: LedgerPlace,
  questions: readonly unknown[],
  origin: Origin,
): Promise<Result<string[]>> {
  const issues = questions.flatMap((question) => issuesOf(question, place, origin));
  if (issues.length > 0) return { ok: false, issues };

  const usedElsewhere = highestQuestionNumber(place.runsFolder);
  return updateLedger(place.file, ({ activeClarifications, carriedDecisions }) => {
    const highest = [...activeClarifications, ...carriedDecisions].reduce(
      (most, row) => Math.max(most, Number(row.id.slice('C-'.length))),
      usedElsewhere,
    );
    const ids = questions.map((question, index) => {
      const id = numberedId('C', highest + 1 + index);
      const row = { id, ...(question as object) } as ActiveClarification;
      activeClarifications.push(withSpellingsOf(question as object, row));
      return id;
    });
    return { ok: true, value: ids };
  });
}

export async function addQuestion(
  place: LedgerPlace,
  question: unknown,
  origin: Origin,
): Promise<Result<string>> {
  const added = await addQuestions(place, [question], origin);
  return added.ok ? { ok: true, value: added.value.join() } : added;
}
