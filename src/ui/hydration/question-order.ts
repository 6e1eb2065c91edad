import { closestTo } from '../navigation/page-context.js';

export function focusedQuestion(): HTMLElement | undefined {
  return closestTo(document.activeElement, 'main .question');
}

/** The waiting question after (or before) `from`, going round at the end. `order` lists all the questions. */
export function neighbourOf(
  order: string[],
  waiting: string[],
  from: string | undefined,
  step: 1 | -1,
): string | undefined {
  const ids = step === 1 ? order : order.toReversed();
  const start = from === undefined ? 0 : ids.indexOf(from) + 1;
  const isWaiting = new Set(waiting);
  return [...ids.slice(start), ...ids.slice(0, start)].find((id) => isWaiting.has(id));
}
