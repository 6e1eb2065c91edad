import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { refuse, type Result } from '../../core/json/issue.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { describeFileError, isSystemError } from '../files/file-fault.js';
import { portsFor, tokenFor } from './address.js';

const HOST = '127.0.0.1';

/** How long requests may still take after a stop. There must be a limit, since browsers hold idle connections open. */
const GRACE_MS = 300;

export interface Service {
  /** Names what is served. The same identity gets the same address. */
  identity: string;
  /** Loads the code that answers requests. `stopping` is aborted when the server is told to stop. */
  load: (token: string, stopping: AbortSignal) => Promise<RequestListener>;
}

export interface RunningServer {
  url: string;
  /** Loads the service now, while the browser starts, rather than at the first request. */
  preload: () => void;
  stop: () => void;
}

async function bind(server: Server, [port = 0, ...others]: number[]): Promise<Result<number>> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return { ok: true, value: (server.address() as AddressInfo).port };
  } catch (error) {
    if (others.length) return bind(server, others);
    const isBusy = isSystemError(error) && error.code === 'EADDRINUSE';
    const cause = isBusy ? 'is in use by another program' : `cannot be used: ${describeFileError(error)}`;
    return refuse(userOrigin(`port ${port}`), '', `${cause}; choose another with --port, or leave it out`);
  }
}

/** Listens at once, under a path that only the holder of `url` knows. Port 0 is any free one. */
export async function listen({ identity, load }: Service, port?: number): Promise<Result<RunningServer>> {
  const server = createServer();
  const bound = await bind(server, port === undefined ? portsFor(identity) : [port]);
  if (!bound.ok) return bound;

  const token = tokenFor(identity, bound.value);
  const stopping = new AbortController();
  let listener: Promise<RequestListener> | undefined;
  const loaded = (): Promise<RequestListener> => (listener ??= load(token, stopping.signal));
  server.on('request', async (request, response) => (await loaded())(request, response));

  function stop(): void {
    stopping.abort();
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  }
  return { ok: true, value: { url: `http://${HOST}:${bound.value}/${token}/`, preload: loaded, stop } };
}
