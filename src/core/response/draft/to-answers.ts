import type { Answers } from '../../generated/answers.js';
import { rowsOfNote } from '../../notes/note-kind.js';
import { notesOf, withNotes } from '../../notes/notes.js';
import { isClosed } from '../../report/questions.js';
import { answerKind, answerToGiven } from '../kinds/answer.js';
import { inputOf } from '../kinds/kind.js';
import { decisionKindOf } from '../kinds/table.js';
import type { ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import type { Draft } from './draft.js';
import { entryNameOf } from './entry-name.js';

function decisionOf(model: ResponseModel, draft: Draft): Answers {
  const { decision } = model;
  if (!decision) return {};
  const kind = decisionKindOf(decision);
  const fields = inputOf(kind, draft[entryNameOf(model, DECISION)]);
  const notes = notesOf(model, draft);
  const text = withNotes(String(fields[kind.notesField] ?? ''), notes);
  return {
    [decision.key]: kind.toGiven({ ...fields, [kind.notesField]: text }, decision, notes.flatMap(rowsOfNote)),
  };
}

/** The draft as an answers file. Held entries are no part of it. */
export function answersOf(model: ResponseModel, draft: Draft): Answers {
  const answers = model.questions.flatMap((question) => {
    const entry = draft[entryNameOf(model, question.id)];
    return entry && !isClosed(question) ? [answerToGiven(question.id, inputOf(answerKind, entry))] : [];
  });
  return { answers, ...decisionOf(model, draft) };
}
