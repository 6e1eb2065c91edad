import { isClosed } from '../../report/questions.js';
import type { QuestionModel, ResponseModel } from '../model.js';
import { DECISION } from '../problem.js';
import { fieldsOf, type Fields, type DraftEntry } from './draft.js';

const questionIndexes = new WeakMap<ResponseModel, Map<string, QuestionModel>>();

export function questionOf(model: ResponseModel, id: string): QuestionModel | undefined {
  if (!questionIndexes.has(model))
    questionIndexes.set(model, new Map(model.questions.map((row) => [row.id, row])));
  return questionIndexes.get(model)?.get(id);
}

export const NOTE_PREFIX = 'note-';
export const SEEN_PREFIX = 'seen@';

export function subjectOf(entryName: string): string {
  return entryName.slice(0, entryName.indexOf('@'));
}

/** The entry that a subject is edited on: a question's id, `decision`, or a note's id. */
export function entryNameOf(model: ResponseModel, subject: string): string {
  return `${subject}@${questionOf(model, subject)?.fingerprint ?? model.sha256}`;
}

/** Whether this report can export anything on the subject. */
export function takesSubject(model: ResponseModel, subject: string): boolean {
  if (subject === DECISION || subject.startsWith(NOTE_PREFIX)) return model.decision !== undefined;
  const question = questionOf(model, subject);
  return question !== undefined && !isClosed(question);
}

/** Whether the person has put anything on the entry. */
export function hasContent(entry: DraftEntry | undefined): boolean {
  const { seen, passage, disposition = 'answer', ...rest }: Partial<Fields> = fieldsOf(entry);
  return (
    disposition !== 'answer' || Object.values(rest).some((value) => typeof value !== 'string' || value.trim())
  );
}
