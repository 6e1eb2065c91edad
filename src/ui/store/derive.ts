import type { Answers } from '../../core/generated/answers.js';
import type { Draft } from '../../core/response/draft/draft.js';
import { heldOf, type Held } from '../../core/response/draft/held.js';
import { notesOf, type Note } from '../../core/notes/notes.js';
import { answersOf } from '../../core/response/draft/to-answers.js';
import type { ResponseModel } from '../../core/response/model.js';
import { progressOf, type Progress } from '../../core/response/progress.js';
import { validateResponse, type Validated } from '../../core/response/validate.js';

export interface Derived extends Validated {
  answers: Answers;
  progress: Progress;
  held: Held[];
  notes: Note[];
}

// A draft outlives its model when the report is regenerated, and then means something else.
const cache = new WeakMap<Draft, Derived & { model: ResponseModel }>();

/** All that follows from a draft. It is worked out once for each change, however many widgets read it. */
export function derive(model: ResponseModel, draft: Draft): Derived {
  let derived = cache.get(draft);
  if (derived?.model !== model) {
    const answers = answersOf(model, draft);
    const validated = validateResponse(model, answers);
    derived = {
      ...validated,
      model,
      answers,
      progress: progressOf(model, validated),
      held: heldOf(model, draft),
      notes: notesOf(model, draft),
    };
    cache.set(draft, derived);
  }
  return derived;
}
