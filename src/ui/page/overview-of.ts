import { questionExcerpt } from '../../core/outline/excerpt.js';
import type { View } from '../document/view.js';
import type { Overview } from '../widgets/overview/overview.js';

export function overviewOf({ outline: { masthead, questions }, translation }: View): Overview {
  const excerpts: Overview['excerpts'] = {};
  for (const { id, statement } of questions) {
    const translated = translation?.texts.get(statement.path);
    excerpts[id] = [questionExcerpt(statement.text)];
    if (translated) excerpts[id].push(questionExcerpt(translated));
  }
  return { next: { phase: masthead.next.phase, status: masthead.next.status }, excerpts };
}
