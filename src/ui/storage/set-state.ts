import type { PageState, Session } from '../store/session.js';

/** Every widget is notified of each change to the store, so values that it holds already are not set again. */
export function setIfChanged(store: Session['store'], values: Partial<PageState>): void {
  const state = store.getState();
  if (Object.entries(values).some(([key, value]) => state[key as keyof PageState] !== value))
    store.setState(values);
}
