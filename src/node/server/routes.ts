// Routes are plain functions over `node:http`. A framework built on the web's `Request` and `Response` makes Node load
// its whole `fetch` before the first page, which delays that page by a sixth.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { parse } from 'regexparam';
import type { SaveReply } from '../../core/response/server-protocol.js';

export interface Call {
  /** The steps of the path that the route names, still percent-encoded. */
  params: Partial<Record<string, string>>;
  query: URLSearchParams;
  body: Buffer;
  /** The address of the site's root, with its closing slash. */
  root: string;
  response: ServerResponse;
}

export interface Reply {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: string | Uint8Array | AsyncIterable<string>;
}

/** Gives nothing if there is nothing at the address. */
type Handler = (call: Call) => Reply | undefined | Promise<Reply | undefined>;

/** By method and path under the root, as in `POST /save/:id`. The first that matches and gives a reply answers. */
export type Routes = Record<`${'GET' | 'POST'} /${string}`, Handler>;

export function findRoutes(
  routes: Routes,
  method: string,
  path: string,
): { handler: Handler; params: Call['params'] }[] {
  return Object.entries(routes).flatMap(([route, handler]) => {
    if (!route.startsWith(`${method} `)) return [];
    const { keys, pattern } = parse(route.slice(method.length + 1));
    const match = pattern.exec(path);
    return match ? { handler, params: Object.fromEntries(keys.map((key, at) => [key, match[at + 1]])) } : [];
  });
}

const replyOfType =
  (type: string) =>
  (body: Reply['body'], status = 200): Reply => ({
    status,
    headers: { 'Content-Type': `${type}; charset=utf-8` },
    body,
  });

export const text = replyOfType('text/plain');

export const html = replyOfType('text/html');

export const json = (value: unknown, status?: number): Reply =>
  replyOfType('application/json')(JSON.stringify(value), status);

/** An error response, in the form that the page can show to the person. */
export const refusal = (status: number, reason: string): Reply =>
  json({ kind: 'refused', reason } satisfies SaveReply, status);
