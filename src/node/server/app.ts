import type { RequestListener } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { PROOF_PATH, proofOf } from '../../core/response/server-protocol.js';
import { sha256Of } from '../files/sha256.js';
import { GUARDS } from './guards.js';

export interface ServerEnv {
  Bindings: HttpBindings;
}

/** Serves `routes` behind the guards, under the token. */
export function guardedApp(routes: Hono<ServerEnv>, token: string): RequestListener {
  const app = new Hono<ServerEnv>()
    .use(...GUARDS)
    .get(`${PROOF_PATH}:nonce`, (context) =>
      context.text(proofOf(token, context.req.param('nonce'), sha256Of)),
    )
    .get(`/${token}`, (context) => context.redirect(`/${token}/`))
    .route(`/${token}/`, routes)
    // Not JSON, so that a page of another server that had this port takes its own to be gone.
    .notFound((context) =>
      context.text('Nothing is here. Use the address that final-report printed last.', 404),
    );
  return getRequestListener(app.fetch);
}
