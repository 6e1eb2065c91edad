import { createContext, use } from 'react';
import type { ResolveId } from '../markdown/linked-text.js';
import { useView } from './view.js';

/** True around words that an earlier run wrote, where an id names that run's row and not this one's. */
export const EarlierWording = createContext(false);

/** The row that an id in this part of the page links to. */
export function useResolveId(): ResolveId {
  const { links } = useView();
  return use(EarlierWording) ? links.resolveEarlier : links.resolve;
}
