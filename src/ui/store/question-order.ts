import { DECISION } from '../../core/response/problem.js';
import { derive } from './derive.js';
import type { Session } from './session.js';

/** The waiting question after (or before) `from`; nothing past the last one. `order` lists all the questions. */
export function neighbourOf(
  order: string[],
  waiting: string[],
  from: string | undefined,
  step: 1 | -1,
): string | undefined {
  const ids = step === 1 ? order : order.toReversed();
  const isWaiting = new Set(waiting);
  return ids.slice(from === undefined ? 0 : ids.indexOf(from) + 1).find((id) => isWaiting.has(id));
}

/** Steps through the questions that wait. Past the last one comes the decision or the export, and then the first again. */
export function goToOpenQuestion({ model, store, host }: Session, step: 1 | -1): void {
  const { draft, visitedQuestion } = store.getState();
  const { waiting, decided } = derive(model, draft).progress;
  const order = model.questions.map(({ id }) => id);
  const next = neighbourOf(order, waiting, visitedQuestion, step);
  store.setState({ visitedQuestion: next });
  host.reveal(next ?? (model.decision && !decided ? DECISION : 'export'));
}
