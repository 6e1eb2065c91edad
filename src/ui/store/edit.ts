import { merge, stamp, type Draft, type Edits, type FieldEdits } from '../../core/response/draft/draft.js';
import { entryNameOf } from '../../core/response/draft/entry-name.js';
import { dropLoadedCopies } from '../../core/response/draft/from-sidecar.js';
import { erase, restore } from '../../core/response/draft/restore.js';
import { inputOf, type InputKind } from '../../core/response/kinds/kind.js';
import { kindOf } from '../../core/response/kinds/table.js';
import type { Session } from './session.js';

/** The one way in which this page changes the draft, so that every change is kept. */
export function edit({ store }: Session, edits: Edits): void {
  if (!Object.keys(edits).length) return;
  const { draft } = store.getState();
  const changes = stamp(draft, edits, Date.now());
  store.setState({ draft: merge(draft, changes), lastEdit: changes });
}

/** Calls `keep` with each change that this page makes, and with none that arrives from storage or another tab. */
export function onEdit({ store }: Session, keep: (changes: Draft) => void): void {
  let kept: Draft | undefined;
  store.subscribe(({ lastEdit }) => {
    if (lastEdit && lastEdit !== kept) keep((kept = lastEdit));
  });
}

function editFields(session: Session, subject: string, fields: FieldEdits): void {
  edit(session, { [entryNameOf(session.model, subject)]: fields });
}

export function editInput<Fields>(
  session: Session,
  _kind: InputKind<Fields>,
  subject: string,
  fields: FieldEdits<NoInfer<Fields>>,
): void {
  editFields(session, subject, fields);
}

/** Applies a form control's new value to the draft. An empty value clears it; only a checkbox can be off. */
export function setControl(
  session: Session,
  subject: string,
  control: string,
  value: string,
  isOn = true,
): void {
  const { model, store } = session;
  const kind = kindOf(model, subject);
  const fields = inputOf(kind, store.getState().draft[entryNameOf(model, subject)]);
  editFields(
    session,
    subject,
    kind.setControl?.(model, subject, fields, { control, value, isOn }) ?? { [control]: value },
  );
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
  edit(session, { ...dropLoadedCopies(session.model, draft, latest), ...restore(draft, latest) });
  session.store.setState({ discarded: earlier });
}
