import type { SaveReply, SaveRequest, ServerLink } from '../response/server-protocol.js';
import type { Shelf } from './shelf.js';

const PATIENCE_MS = 15_000;

/** Browsers refuse requests that outlive their page beyond 64 KB in all. */
const MOST_KEPT_ALIVE = 8_000;

function post(url: string, value: unknown): Promise<Response> {
  const body = JSON.stringify(value);
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    keepalive: body.length < MOST_KEPT_ALIVE,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}

export function serverShelf({ draftUrl }: ServerLink): Shelf {
  return async (changes) => {
    const response = await post(draftUrl, changes);
    if (!response.ok) throw new Error(`The server did not keep the draft: ${response.status}`);
  };
}

/** Gives nothing when no server answers, or another one does. */
export async function saveOnServer(
  { saveUrl }: ServerLink,
  request: SaveRequest,
): Promise<SaveReply | undefined> {
  try {
    return (await (await post(saveUrl, request)).json()) as SaveReply;
  } catch {
    return undefined;
  }
}
