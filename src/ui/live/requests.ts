import { PROOF_PATH, proofOf } from '../../core/response/server-protocol.js';

/** Longer than the server holds a request for the status. */
const TIMEOUT_MS = 20_000;

/** Browsers refuse a request that may outlive its page once those under way come to 64 KB in all. */
const MOST_KEPT_ALIVE = 32_000;
let keptAlive = 0;

let isInDoubt = false;

/** While no request for the status is held open, the server may stop unnoticed and another program take its port. */
export function doubtServer(): void {
  isInDoubt = true;
}

/** Rejects if the program on this page's port may not be its own server. Every request to that server awaits this. */
export async function confirmServer(): Promise<void> {
  if (!isInDoubt) return;
  const token = location.pathname.split('/')[1] ?? '';
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  // The referrer would give the token away.
  const reply = await fetch(PROOF_PATH + nonce, {
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if ((await reply.text()) !== proofOf(token, nonce))
    throw new Error('Another program listens on this port.');
  isInDoubt = false;
}

export async function get(url: string): Promise<Response> {
  await confirmServer();
  return fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Rejects if the page's own server does not answer. */
export async function post(url: string, value: unknown): Promise<{ ok: boolean; text: string }> {
  await confirmServer();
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
