import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { describeFileError, isSystemError } from '../files/file-fault.js';
import { refuse, type Result } from '../../core/json/issue.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { GUARDS } from './guards.js';

const HOST = '127.0.0.1';

/** How long requests may still take after a stop. There must be a limit, since browsers hold idle connections open. */
const GRACE_MS = 500;

export interface ServerEnv {
  Bindings: HttpBindings;
}

export interface RunningServer {
  url: string;
  stop: () => void;
}

/** Serves `routes` behind the guards, under a path that only the holder of `url` knows. Port 0 is any free one. */
export async function listen(routes: Hono<ServerEnv>, port: number): Promise<Result<RunningServer>> {
  const base = `/${randomBytes(16).toString('hex')}/`;
  const app = new Hono<ServerEnv>()
    .use(...GUARDS)
    .get(base.slice(0, -1), (context) => context.redirect(base))
    .route(base, routes)
    // Not JSON, so that a page from an earlier launch takes its server to be gone.
    .notFound((context) =>
      context.text('Nothing is here. Use the address that final-report open printed last.', 404),
    );

  const server = createServer(getRequestListener(app.fetch));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const isBusy = isSystemError(error) && error.code === 'EADDRINUSE';
    const cause = isBusy ? 'is in use by another program' : `cannot be used: ${describeFileError(error)}`;
    return refuse(userOrigin(`port ${port}`), '', `${cause}; choose another with --port, or leave it out`);
  }

  function stop(): void {
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  }
  return {
    ok: true,
    value: { url: `http://${HOST}:${(server.address() as AddressInfo).port}${base}`, stop },
  };
}
