import { merge, type Draft } from '../../core/response/draft/draft.js';
import { hasContent } from '../../core/response/draft/entries.js';
import { keepUnseenText } from '../../core/response/draft/restore.js';
import { followServer } from '../live/follow-server.js';
import { edit } from '../store/edit.js';
import { isExported, type Session } from '../store/session.js';
import { draftPrefix } from './draft-keys.js';
import { indexedDraftStorage, readIndexedDraft } from './indexed-storage.js';
import { localDraftStorage, readLocalDraft, watchOtherTabs } from './local-storage.js';
import { migrateMovedDraft, offerOtherDraft, readUnsentDraft, rememberPlace } from './other-places.js';
import { setIfChanged } from './set-state.js';
import { retrying } from './storage.js';

/** Where drafts are not kept, leaving the page would lose whatever has not been exported. */
function askBeforeLeaving({ store }: Session, signal: AbortSignal): void {
  function ask(event: Event): void {
    const state = store.getState();
    const isAtRisk = state.keeping === 'not-kept' && !isExported(state);
    if (isAtRisk && Object.values(state.draft).some(hasContent)) event.preventDefault();
  }
  addEventListener('beforeunload', ask, { signal });
}

/**
 * Loads the report's draft into the store, and gives the function that keeps each change.
 * `place` is where the report lies, as far as a page without a server knows.
 */
export function keepDraft(session: Session, place: string, signal: AbortSignal): (changes: Draft) => void {
  const { model, server, store } = session;
  const prefix = draftPrefix(model, server?.place ?? place);
  const storages = [localDraftStorage(prefix), indexedDraftStorage(prefix)].map(retrying);
  if (!import.meta.env.NO_SERVER && server)
    storages.push(followServer(session, server, signal, mergeChanges));

  /** Rejects if no storage kept the changes. */
  function keep(changes: Draft): Promise<void> {
    const kept = Promise.any(storages.map((storage) => storage(changes)));
    kept.then(
      () => setIfChanged(store, { keeping: 'kept' }),
      () => setIfChanged(store, { keeping: 'not-kept' }),
    );
    return kept;
  }

  function mergeChanges(changes: Draft): void {
    const { draft, keeping } = store.getState();
    const isFound = keeping === 'untouched' && Object.values(changes).some(hasContent);
    setIfChanged(store, { draft: merge(draft, changes), keeping: isFound ? 'kept' : keeping });
  }

  const local = readLocalDraft(prefix);
  mergeChanges(merge(local ?? {}, server?.draft ?? {}));
  const shown = store.getState().draft;
  let typed: Draft = {};
  watchOtherTabs(prefix, mergeChanges, signal);
  askBeforeLeaving(session, signal);

  /** Merges a draft that took time to read. The person may have started typing meanwhile. */
  async function mergeLate(late: Draft, stored: Draft): Promise<void> {
    mergeChanges(late);
    edit(session, keepUnseenText(shown, typed, late));
    const { draft } = store.getState();
    if (merge(stored, draft) !== stored) await keep(draft);
  }

  async function loadSlowStorage(): Promise<void> {
    const indexed = await readIndexedDraft(prefix).catch(() => undefined);
    if (!indexed && !local && !server) setIfChanged(store, { keeping: 'not-kept' });
    const late = merge(await readUnsentDraft(session, place), indexed ?? {});
    await mergeLate(late, server?.draft ?? merge(local ?? {}, indexed ?? {}));
    if (server) return;
    await migrateMovedDraft(prefix, (moved) => mergeLate(moved, {}));
    await offerOtherDraft(session, prefix);
  }
  // A draft that cannot be kept has its own notice.
  loadSlowStorage().catch(() => undefined);

  return (changes) => {
    if (!server && !Object.keys(typed).length) rememberPlace(model, prefix);
    typed = merge(typed, changes);
    void keep(changes);
  };
}
