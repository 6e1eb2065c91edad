import { fault, refuse, type Origin, type Result } from '../../../core/json/issue.js';
import { isObject } from '../../../core/json/json-value.js';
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

/** Adds an open question under the first number that the task has never used. Gives its id. */
export async function addQuestion(
  place: LedgerPlace,
  question: unknown,
  origin: Origin,
): Promise<Result<string>> {
  if (!isObject(question)) return refuse(origin, '', 'must be one question, as a JSON object');
  const issues = [
    ...GIVEN_LATER.filter((key) => question[key] !== undefined).map((key) =>
      fault(origin, key, 'cannot be given: a new question is numbered by the ledger, and is open'),
    ),
    ...checkQuestion({ ...question, id: 'C-001' }, origin, place.run?.manifest.taskType),
  ];
  if (issues.length > 0) return { ok: false, issues };

  const usedElsewhere = highestQuestionNumber(place.runsFolder);
  return updateLedger(place.file, ({ activeClarifications, carriedDecisions }) => {
    const highest = [...activeClarifications, ...carriedDecisions].reduce(
      (most, row) => Math.max(most, Number(row.id.slice('C-'.length))),
      usedElsewhere,
    );
    const id = `C-${String(highest + 1).padStart(3, '0')}`;
    activeClarifications.push({ id, ...question } as ActiveClarification);
    return { ok: true, value: id };
  });
}
