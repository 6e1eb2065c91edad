// Apart from model.ts, so that a rendered page's script does not include the code that builds a model.
import type { QuestionModel, ResponseModel } from './model.js';

const indexes = new WeakMap<ResponseModel, Map<string, QuestionModel>>();

export function questionOf(model: ResponseModel, id: string): QuestionModel | undefined {
  if (!indexes.has(model)) indexes.set(model, new Map(model.questions.map((row) => [row.id, row])));
  return indexes.get(model)?.get(id);
}
