import { useEffect, useState } from 'react';
import type { Draft } from '../../core/response/draft/draft.js';
import { derive, type Derived } from './derive.js';
import { useSession } from './hooks.js';

const DEBOUNCE_MS = 100;

export type DebouncedDraft = Derived & { draft: Draft };

/** The draft and what follows from it, for widgets that can wait for a pause in typing, as the box itself cannot. */
export function useDebouncedDraft(): DebouncedDraft {
  const { model, store } = useSession();
  const [draft, setDraft] = useState(store.getInitialState().draft);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const catchUp = (): void => setDraft(store.getState().draft);
    const stop = store.subscribe(() => {
      clearTimeout(timer);
      if (document.activeElement instanceof HTMLTextAreaElement) timer = setTimeout(catchUp, DEBOUNCE_MS);
      else catchUp();
    });
    catchUp();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [store]);
  return { ...derive(model, draft), draft };
}
