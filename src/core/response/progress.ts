import { countsAsAnswered, type Answer } from '../sidecar/sidecar.js';
import { sendsWorkBack } from './kinds/verdict.js';
import type { ResponseModel } from './model.js';
import { DECISION } from './problem.js';
import type { Validated } from './validate.js';

/** `incomplete` is begun, but export would refuse it. `settled` needs nothing, and has no new answer. */
export type QuestionState = 'open' | 'incomplete' | 'answered' | 'sent-back' | 'reframed' | 'settled';

export interface Progress {
  /** The questions that want an answer: the open ones, and answered ones that still block approval. */
  asked: string[];
  /** Those of them that have one. */
  answered: ReadonlySet<string>;
  /** Those that the person wants asked again. */
  reframed: ReadonlySet<string>;
  /** Those whose answer sends the work back or turns it down. */
  sentBack: string[];
  /** Every row that blocks approval, closed ones too. */
  blocking: ReadonlySet<string>;
  /** Those that the person has not dealt with, in the report's order. */
  waiting: string[];
  stateOf: (id: string) => QuestionState;
  /** There is a decision, and export accepts it. */
  decided: boolean;
}

function stateOfAnswer(answer: Answer): QuestionState {
  if (!countsAsAnswered(answer)) return 'reframed';
  return sendsWorkBack(answer) ? 'sent-back' : 'answered';
}

export function progressOf(model: ResponseModel, { body, gate, problems }: Validated): Progress {
  const given = new Map(body.answers.map((answer) => [answer.id, stateOfAnswer(answer)]));
  const faulty = new Set(problems.map(({ subject }) => subject));
  const blocking = new Set(gate?.blockingIds);
  const asked = model.questions
    .filter(
      ({ id, status }) =>
        status === 'open' || (status === 'answered' && (blocking.has(id) || given.has(id) || faulty.has(id))),
    )
    .map(({ id }) => id);
  const isAsked = new Set(asked);
  const having = (...states: unknown[]): string[] => asked.filter((id) => states.includes(given.get(id)));
  return {
    asked,
    answered: new Set(having('answered', 'sent-back')),
    reframed: new Set(having('reframed')),
    sentBack: having('sent-back'),
    blocking,
    // A question that was sent back, or is to be asked again, has been dealt with even though it blocks.
    waiting: having(undefined),
    stateOf: (id) => given.get(id) ?? (faulty.has(id) ? 'incomplete' : isAsked.has(id) ? 'open' : 'settled'),
    decided: Boolean(model.decision && body[model.decision.key]) && !faulty.has(DECISION),
  };
}
