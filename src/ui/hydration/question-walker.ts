import { reveal } from '../navigation/links.js';
import { focusedQuestion, neighbourOf } from './question-order.js';
import type { PageContext } from '../navigation/page-context.js';
import { DECISION } from '../../core/response/problem.js';
import { derive } from '../store/derive.js';
import type { Host, Session } from '../store/session.js';

/** Steps through the questions that wait, from the one last visited, and then on to the decision and the export. */
export function questionWalker({ model, store }: Session, context: PageContext): Host['goToOpenQuestion'] {
  const order = model.questions.map(({ id }) => id);
  let latest: string | undefined;
  document.addEventListener('focusin', () => (latest = focusedQuestion()?.id ?? latest), {
    signal: context.signal,
  });
  return (step) => {
    const { waiting, decided } = derive(model, store.getState().draft).progress;
    const afterwards = model.decision && !decided ? DECISION : 'export';
    void reveal(context, neighbourOf(order, waiting, latest, step) ?? afterwards);
  };
}
