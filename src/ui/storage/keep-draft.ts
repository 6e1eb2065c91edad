import { draftPrefix, followDraftPrefix } from './draft-keys.js';
import { indexedDraftStorage, readIndexedDraft } from './indexed-storage.js';
import { localDraftStorage, readLocalDraft, watchOtherTabs } from './local-storage.js';
import { serverStorage } from './server-client.js';
import { retrying } from './storage.js';
import { merge, type Draft } from '../../core/response/draft/draft.js';
import { keepUnseenText } from '../../core/response/draft/restore.js';
import { hasContent } from '../../core/response/draft/entries.js';
import { edit } from '../store/edit.js';
import { isExported, type PageState, type Session } from '../store/session.js';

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
 * `place` is where the report lies, as far as the page knows.
 */
export function keepDraft(session: Session, place: string, signal: AbortSignal): (changes: Draft) => void {
  const { model, server, store } = session;
  const prefix = server ? draftPrefix(model, server.sidecarPath) : followDraftPrefix(model, place);
  const storages = [localDraftStorage(prefix), indexedDraftStorage(prefix)].map(retrying);
  const disk = server && retrying(serverStorage(server));

  let typed: Draft = {};

  /** Every widget is notified of each change to the store, so an unchanged value is not set again. */
  function setIfChanged<Key extends 'keeping' | 'missingOnDisk'>(key: Key, value: PageState[Key]): void {
    if (store.getState()[key] !== value) store.setState({ [key]: value });
  }

  function keep(changes: Draft): void {
    const onDisk = disk?.(changes);
    onDisk?.then(
      () => setIfChanged('missingOnDisk', false),
      () => setIfChanged('missingOnDisk', true),
    );
    Promise.any(storages.map((storage) => storage(changes)).concat(onDisk ?? [])).then(
      () => setIfChanged('keeping', 'kept'),
      () => setIfChanged('keeping', 'not-kept'),
    );
  }

  function mergeChanges(changes: Draft): void {
    const { draft, keeping } = store.getState();
    const isFound = keeping === 'untouched' && Object.values(changes).some(hasContent);
    store.setState({ draft: merge(draft, changes), keeping: isFound ? 'kept' : keeping });
  }

  const local = readLocalDraft(prefix);
  mergeChanges(merge(local ?? {}, server?.draft ?? {}));
  const shown = store.getState().draft;
  watchOtherTabs(prefix, mergeChanges, signal);
  askBeforeLeaving(session, signal);

  function mergeLate(late: Draft): void {
    mergeChanges(late);
    edit(session, keepUnseenText(shown, typed, late));
    // What was typed while the server was away, or while storage was full, has not been kept yet.
    const stored = server?.draft ?? merge(local ?? {}, late);
    const { draft } = store.getState();
    if (merge(stored, draft) !== stored) keep(draft);
  }
  readIndexedDraft(prefix).then(mergeLate, () => {
    if (!local && !server) setIfChanged('keeping', 'not-kept');
    mergeLate({});
  });

  return (changes) => {
    typed = merge(typed, changes);
    keep(changes);
  };
}
