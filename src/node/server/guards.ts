import type { IncomingMessage } from 'node:http';
import { MAX_SIDECAR_BYTES } from '../../core/response/read-sidecar.js';
import { refusal, type Reply } from './routes.js';

/** Any port is allowed, since an SSH tunnel may change it. Any other host name could be DNS rebinding. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** Escapes make JSON longer than the sidecar that it stands for. */
const MAX_BODY_BYTES = 2 * MAX_SIDECAR_BYTES;

/** No reply may be cached, framed, embedded or held as a window by another site, or taken for another type. */
export const SECURITY_HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
  'X-Frame-Options': 'DENY',
};

/** Refuses a request that one of the server's own pages would not make. */
export function refuseForeign({ method, headers }: IncomingMessage): Reply | undefined {
  const { host = '', origin, 'content-type': type = '' } = headers;
  if (!LOOPBACK.test(host)) return refusal(403, 'Use the address 127.0.0.1 or localhost.');
  if (origin !== undefined && origin !== `http://${host}`)
    return refusal(403, 'Requests from other sites are refused.');
  // Another site's form can send anything but JSON without the browser asking first.
  if (method === 'POST' && !/^application\/json\s*(?:;|$)/i.test(type))
    return refusal(415, 'The body must be application/json.');
  return undefined;
}

export const TOO_LARGE = refusal(413, 'What you entered is larger than the limit of 16 MB.');

/** Gives nothing as soon as the body is past the limit. The connection stays open, so that the refusal can be sent. */
export async function limitedBodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
