import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { PROOF_PATH, proofOf } from '../../core/response/server-protocol.js';
import { sha256Of } from '../files/sha256.js';
import { limitedBodyOf, refuseForeign, SECURITY_HEADERS, TOO_LARGE } from './guards.js';
import { findRoutes, text, type Reply, type Routes } from './routes.js';

/** Not JSON, so that a page of another server that had this port takes its own to be gone. */
const NOT_FOUND = text('Nothing is here. Use the address that final-report printed last.', 404);

async function send(response: ServerResponse, { status, headers, body = '' }: Reply): Promise<void> {
  response.writeHead(status, { ...SECURITY_HEADERS, ...headers });
  if (typeof body === 'string' || body instanceof Uint8Array) return void response.end(body);
  // The browser sets up its page while the first chunk is rendered.
  response.flushHeaders();
  for await (const chunk of body) {
    if (response.destroyed) return;
    response.write(chunk);
  }
  response.end();
}

/** Serves `routes` behind the guards, under the token. */
export function guardedApp(routes: Routes, token: string): RequestListener {
  const root = `/${token}/`;

  async function replyTo(request: IncomingMessage, response: ServerResponse): Promise<Reply | undefined> {
    const { url = '/', method = '' } = request;
    const { pathname, searchParams: query } = new URL(`http://localhost${url}`);
    if (pathname.startsWith(PROOF_PATH))
      return text(proofOf(token, pathname.slice(PROOF_PATH.length), sha256Of));
    if (`${pathname}/` === root) return { status: 302, headers: { Location: root } };
    if (!pathname.startsWith(root)) return undefined;

    const matches = findRoutes(routes, method === 'HEAD' ? 'GET' : method, pathname.slice(root.length - 1));
    if (!matches.length) return undefined;
    const body = method === 'POST' ? await limitedBodyOf(request) : Buffer.alloc(0);
    if (!body) return TOO_LARGE;
    for (const { handler, params } of matches) {
      const reply = await handler({ params, query, body, root, response });
      if (reply) return reply;
    }
    return undefined;
  }

  return async (request, response) => {
    try {
      await send(response, refuseForeign(request) ?? (await replyTo(request, response)) ?? NOT_FOUND);
      // What is left of a refused body would block the connection.
      request.resume();
    } catch (error) {
      // The server must go on, since other pages keep their drafts through it.
      if (!response.destroyed) console.error(error);
      if (response.headersSent) response.destroy();
      else await send(response, text('The server has failed. Its terminal says why.', 500));
    }
  };
}
