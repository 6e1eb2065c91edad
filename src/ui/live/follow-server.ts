// Long polling, not an event stream: a browser allows six connections to a server, so a hidden tab must hold none.
import { merge, type Draft } from '../../core/response/draft/draft.js';
import type { ServerLink, Status } from '../../core/response/server-protocol.js';
import { edit } from '../store/edit.js';
import { retrying, type DraftStorage } from '../storage/storage.js';
import type { Session } from '../store/session.js';
import { setIfChanged } from '../storage/set-state.js';
import { beginOutage, type Outage } from './outage.js';
import { doubtServer, get, post } from './requests.js';

/** How often a tab looks for its server while that is away, or while the tab is hidden. */
const RETRY_MS = 500;

async function pollStatus(
  { statusUrl }: ServerLink,
  signal: AbortSignal,
  onStatus: (status: Status | undefined) => void,
): Promise<void> {
  let tag: string | undefined;
  while (!signal.aborted) {
    const isHeld = !document.hidden;
    let status: Status | undefined;
    try {
      status = (await (await get(isHeld && tag ? `${statusUrl}&after=${tag}` : statusUrl)).json()) as Status;
    } catch {
      // The server is away, which is a status like any other.
    }
    if (status?.tag !== tag || !status) onStatus(status);
    tag = status?.tag;
    if (isHeld && status) continue;
    doubtServer();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Keeps the page's draft and the one on disk the same, and the page's live state current, through any number of
 * restarts of the server. `onChanges` gets what other browsers have entered. Gives the storage for this page's changes.
 */
export function followServer(
  session: Session,
  server: ServerLink,
  signal: AbortSignal,
  onChanges: (changes: Draft) => void,
): DraftStorage {
  const { store } = session;
  let outage: Outage | undefined;

  const send = retrying(async (changes) => {
    const { ok, text } = await post(server.draftUrl, changes);
    if (!ok) throw new Error(`The server did not keep the draft: ${text}`);
  });

  function keepOnDisk(changes: Draft): Promise<void> {
    const sent = send(changes);
    sent.then(
      () => setIfChanged(store, { missingOnDisk: false }),
      () => setIfChanged(store, { missingOnDisk: true }),
    );
    return sent;
  }

  function reconcile(onDisk: Draft): void {
    const joined = outage?.joinWith(onDisk) ?? {};
    onChanges(onDisk);
    edit(session, joined);
    // The disk lacks what was typed while the server was away, and everything if its folder was removed.
    const { draft } = store.getState();
    if (merge(onDisk, draft) !== onDisk) void keepOnDisk(draft);
  }

  function onStatus(status: Status | undefined): void {
    const { agent } = store.getState();
    if (!status) {
      if (!outage || outage.hasEnded()) outage = beginOutage(store);
      return setIfChanged(store, { offline: true, agent: agent && 'stopped' });
    }
    const { waiting, outdated } = status;
    setIfChanged(store, { offline: false, outdated, agent: waiting ? 'waiting' : undefined });
    if (status.draft) reconcile(status.draft);
  }

  if (server.waiting) store.setState({ agent: 'waiting' });
  void pollStatus(server, signal, onStatus);
  return keepOnDisk;
}
