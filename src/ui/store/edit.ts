import { controlEdits } from '../../core/response/draft/control-edits.js';
import { merge, stamp, type Edits, type FieldEdits } from '../../core/response/draft/draft.js';
import { erase, restore } from '../../core/response/draft/restore.js';
import { entryNameOf } from '../../core/response/draft/entries.js';
import type { Session } from './session.js';

/** The one way in which this page changes the draft, so that every change is kept. */
export function edit({ store, host }: Session, edits: Edits): void {
  if (!Object.keys(edits).length) return;
  const { draft } = store.getState();
  const changes = stamp(draft, edits, Date.now());
  store.setState({ draft: merge(draft, changes) });
  host?.keep(changes);
}

export function editFields(session: Session, subject: string, fields: FieldEdits): void {
  edit(session, { [entryNameOf(session.model, subject)]: fields });
}

export function setControl(session: Session, subject: string, field: string, value: string): void {
  editFields(session, subject, controlEdits(session.model, subject, field, value));
}

export function discard(session: Session, entryNames: readonly string[]): void {
  const { draft, discarded } = session.store.getState();
  const entries = Object.fromEntries(entryNames.map((name) => [name, draft[name] ?? {}]));
  edit(session, erase(draft, entryNames));
  session.store.setState({ discarded: [entries, ...discarded] });
}

export function undoDiscard(session: Session): void {
  const { draft, discarded } = session.store.getState();
  const [latest = {}, ...earlier] = discarded;
  edit(session, restore(draft, latest));
  session.store.setState({ discarded: earlier });
}
