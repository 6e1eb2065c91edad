import type { SaveReply, SaveRequest, ServerLink } from '../../core/response/server-protocol.js';
import type { DraftStorage } from './storage.js';

const PATIENCE_MS = 15_000;

/** Browsers refuse a request that may outlive its page once those under way come to 64 KB in all. */
const MOST_KEPT_ALIVE = 32_000;
let keptAlive = 0;

async function post(url: string, value: unknown): Promise<{ ok: boolean; text: string }> {
  const body = new TextEncoder().encode(JSON.stringify(value));
  const share = keptAlive + body.length <= MOST_KEPT_ALIVE ? body.length : 0;
  keptAlive += share;
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      keepalive: share > 0,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { ok: response.ok, text: await response.text() };
  } finally {
    keptAlive -= share;
  }
}

export function serverStorage({ draftUrl }: ServerLink): DraftStorage {
  return async (changes) => {
    const { ok, text } = await post(draftUrl, changes);
    if (!ok) throw new Error(`The server did not keep the draft: ${text}`);
  };
}

/** Gives nothing when no server answers, or another one does. */
export async function saveOnServer(
  { saveUrl }: ServerLink,
  request: SaveRequest,
): Promise<SaveReply | undefined> {
  try {
    return JSON.parse((await post(saveUrl, request)).text) as SaveReply;
  } catch {
    return undefined;
  }
}
