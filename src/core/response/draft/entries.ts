import { isClosed } from '../../report/questions.js';
import type { QuestionModel, ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { fieldsOf, type Fields, type Sheet } from './draft.js';

const questionIndexes = new WeakMap<ResponseModel, Map<string, QuestionModel>>();

export function questionOf(model: ResponseModel, id: string): QuestionModel | undefined {
  if (!questionIndexes.has(model))
    questionIndexes.set(model, new Map(model.questions.map((row) => [row.id, row])));
  return questionIndexes.get(model)?.get(id);
}

export const NOTE_PREFIX = 'note-';
export const SEEN_PREFIX = 'seen@';

export function subjectOf(sheetName: string): string {
  return sheetName.slice(0, sheetName.indexOf('@'));
}

/** The sheet that a subject is edited on: a question's id, `decision`, or a note's id. */
export function sheetNameOf(model: ResponseModel, subject: string): string {
  return `${subject}@${questionOf(model, subject)?.fingerprint ?? model.sha256}`;
}

/** Whether this report can export anything on the subject. */
export function takesSubject(model: ResponseModel, subject: string): boolean {
  if (subject === DECISION || subject.startsWith(NOTE_PREFIX)) return model.decision !== undefined;
  const question = questionOf(model, subject);
  return question !== undefined && !isClosed(question);
}

/** Whether the person has put anything on the sheet. */
export function hasContent(sheet: Sheet | undefined): boolean {
  const { seen, passage, disposition = 'answer', ...rest }: Partial<Fields> = fieldsOf(sheet);
  return (
    disposition !== 'answer' || Object.values(rest).some((value) => typeof value !== 'string' || value.trim())
  );
}
