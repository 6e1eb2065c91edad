import { relabel, showSide } from '../navigation/language.js';
import { currentPlace, returnTo } from '../navigation/place.js';
import type { PageContext } from '../navigation/page-context.js';
import { languageShown, type Session } from '../store/session.js';

/** Makes the static HTML follow the language switch, and keeps the reader's place. */
export function connectLanguageSwitch(session: Session, context: PageContext): void {
  const { model, store } = session;
  function apply(): void {
    const state = store.getState();
    showSide(state.showSource ? 'source' : 'reading', languageShown(session, state));
  }
  // The report before this one may have left its own.
  if (session.opensReports) apply();

  store.subscribe((now, before) => {
    if (now.showSource === before.showSource) return;
    const place = currentPlace();
    apply();
    returnTo(place);
    void context.complete.then(() => relabel(context, model.taskKey));
  });
}
