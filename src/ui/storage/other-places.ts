// Drafts that this browser keeps under another place or round.
// A page cannot tell a report that was moved from a copy in another project, so it offers a draft and never shares it.
import { draftOfferLabels } from '../../core/labels/live.js';
import { padSeq } from '../../core/report/file-names.js';
import type { RunIdentity } from '../../core/report/report.js';
import { merge, type Draft } from '../../core/response/draft/draft.js';
import { hasContent } from '../../core/response/draft/entries.js';
import { restore } from '../../core/response/draft/restore.js';
import { unsentOf } from '../../core/response/draft/unsent.js';
import { edit } from '../store/edit.js';
import type { Session } from '../store/session.js';
import { draftPrefix, NAMESPACE } from './draft-keys.js';
import { readIndexedDraft } from './indexed-storage.js';
import { readItem, writeItem } from './items.js';
import { readLocalDraft } from './local-storage.js';

const lastDraftKey = ({ sha256, seq }: RunIdentity): string => `${NAMESPACE}:of:${sha256}:${seq}`;

/** Records `prefix` as where a report with these very bytes was last worked on. */
export function rememberPlace(run: RunIdentity, prefix: string): void {
  writeItem(lastDraftKey(run), prefix);
}

async function readDraftAt(prefix: string): Promise<Draft> {
  return merge(readLocalDraft(prefix) ?? {}, await readIndexedDraft(prefix).catch(() => ({})));
}

/** What this browser has of a plan's previous round that was never sent. */
export async function readUnsentDraft({ model, server }: Session, place: string): Promise<Draft> {
  const earlier = server ? server.earlierDraft : { place, lastExport: undefined };
  if (!model.isMarkdown || !earlier) return {};
  const prefix = draftPrefix({ ...model, seq: padSeq(Number(model.seq) - 1) }, earlier.place);
  return unsentOf(await readDraftAt(prefix), earlier.lastExport);
}

/** Offers a copy of the draft that the same report has in another place, if this page has none. */
export async function offerOtherDraft(session: Session, prefix: string): Promise<void> {
  const { model, store } = session;
  const otherPrefix = readItem(lastDraftKey(model)) ?? prefix;
  const other = otherPrefix === prefix ? {} : await readDraftAt(otherPrefix);
  const { draft, message } = store.getState();
  if (message || Object.keys(draft).length || !Object.values(other).some(hasContent)) return;

  function copy(): void {
    edit(session, restore(store.getState().draft, other));
    store.setState({ message: undefined });
  }
  const action = { label: draftOfferLabels.copy, run: copy };
  store.setState({ message: { tone: 'info', label: draftOfferLabels.found, action } });
}

/** Release 0.1 kept the draft of a moved report under its first place, with a pointer. This gives it its own copy. */
export async function migrateMovedDraft(
  prefix: string,
  keep: (draft: Draft) => Promise<unknown>,
): Promise<void> {
  const key = `${NAMESPACE}:at:${prefix}`;
  const firstPrefix = readItem(key) ?? prefix;
  if (firstPrefix !== prefix) await keep(await readDraftAt(firstPrefix));
  writeItem(key);
}
