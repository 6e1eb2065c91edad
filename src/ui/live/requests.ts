import { PROOF_PATH, proofOf } from '../../core/response/server-protocol.js';
import type { Session } from '../store/session.js';

/** Longer than the server holds a request for the status. */
const TIMEOUT_MS = 20_000;

/** Browsers refuse a request that may outlive its page once those under way come to 64 KB in all. */
const MOST_KEPT_ALIVE = 32_000;
let keptAlive = 0;

export function get(url: string): Promise<Response> {
  // The page's address holds the token.
  return fetch(url, { referrerPolicy: 'no-referrer', signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Rejects unless the program that listens on this page's port is the page's own server. */
export async function verifyServer(): Promise<void> {
  const token = location.pathname.split('/')[1] ?? '';
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const proof = await (await get(PROOF_PATH + nonce)).text();
  if (proof !== proofOf(token, nonce)) throw new Error('Another program listens on this port.');
}

/** Rejects if the page's own server does not answer. */
export async function post(
  { store }: Session,
  url: string,
  value: unknown,
): Promise<{ ok: boolean; text: string }> {
  if (store.getState().offline) await verifyServer();
  const body = new TextEncoder().encode(JSON.stringify(value));
  const share = keptAlive + body.length <= MOST_KEPT_ALIVE ? body.length : 0;
  keptAlive += share;
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      keepalive: share > 0,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { ok: response.ok, text: await response.text() };
  } finally {
    keptAlive -= share;
  }
}
