import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { MAX_SIDECAR_BYTES } from '../../core/response/read-sidecar.js';
import type { SaveReply } from '../../core/response/server-protocol.js';

/** Any port is allowed, since an SSH tunnel may change it. Any other host name could be DNS rebinding. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** An error response, in the form that the page can show to the person. */
export function refusal(context: Context, status: ContentfulStatusCode, reason: string): Response {
  return context.json({ kind: 'refused', reason } satisfies SaveReply, status);
}

const neverCached: MiddlewareHandler = async (context, next) => {
  await next();
  context.header('Cache-Control', 'no-store');
};

const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin } = context.req.header();
  if (!LOOPBACK.test(host)) return refusal(context, 403, 'Use the address 127.0.0.1 or localhost.');
  if (origin !== undefined && origin !== `http://${host}`)
    return refusal(context, 403, 'Requests from other sites are refused.');
  return next();
};

/** Another site's form can send anything but JSON without the browser asking first. */
const jsonOnly: MiddlewareHandler = async (context, next) => {
  const isJson = /^application\/json\s*(?:;|$)/i.test(context.req.header('content-type') ?? '');
  return context.req.method !== 'POST' || isJson
    ? next()
    : refusal(context, 415, 'The body must be application/json.');
};

const limit = bodyLimit({
  // Escapes make JSON longer than the sidecar that it stands for.
  maxSize: 2 * MAX_SIDECAR_BYTES,
  onError: (context) => refusal(context, 413, 'What you entered is larger than the limit of 16 MB.'),
});

/** A GET has no body, and asking for one would build a whole web `Request` before the first page. */
const limitedBody: MiddlewareHandler = (context, next) =>
  context.req.method === 'GET' ? next() : limit(context, next);

/** What every request passes, in this order. */
export const GUARDS: readonly MiddlewareHandler[] = [
  secureHeaders({
    xFrameOptions: 'DENY',
    contentSecurityPolicy: { frameAncestors: ["'none'"] },
    referrerPolicy: 'same-origin',
    strictTransportSecurity: false,
  }),
  neverCached,
  ownPagesOnly,
  jsonOnly,
  limitedBody,
];
