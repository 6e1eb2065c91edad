import { countsAsAnswered } from '../sidecar/sidecar.js';
import type { ResponseModel } from './model.js';
import type { Validated } from './validate.js';

export interface Progress {
  /** The questions that want an answer: the open ones, and answered ones that still block approval. */
  asked: string[];
  /** Those of them that have one. */
  answered: ReadonlySet<string>;
  /** Those that the person wants asked again. */
  reframed: ReadonlySet<string>;
  blocking: ReadonlySet<string>;
  /** Those that the person has not dealt with, in the report's order. */
  waiting: string[];
  decided: boolean;
}

export function progressOf(model: ResponseModel, { body, gate }: Validated): Progress {
  const { answers, planDecision, analysisReview, directionSelection } = body;
  const given = new Map(answers.map((answer) => [answer.id, countsAsAnswered(answer)]));
  const blocking = new Set(gate?.blockingIds);
  const asked = model.questions
    .filter(
      ({ id, status }) => status === 'open' || (status === 'answered' && (blocking.has(id) || given.has(id))),
    )
    .map(({ id }) => id);
  return {
    asked,
    answered: new Set(asked.filter((id) => given.get(id))),
    reframed: new Set(asked.filter((id) => given.get(id) === false)),
    blocking,
    // A question that was sent back, or asked to be reframed, has been dealt with even though it blocks.
    waiting: asked.filter((id) => !given.has(id)),
    decided: Boolean(planDecision ?? analysisReview ?? directionSelection),
  };
}
