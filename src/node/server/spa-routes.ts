import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { globSync } from 'tinyglobby';
import type { ServerEnv } from './app.js';

/** The built SPA with its examples. Only the files that the folder holds at the start have a route. */
export function spaRoutes(folder: string): Hono<ServerEnv> {
  const files = new Set(globSync('**', { cwd: folder }));
  return new Hono<ServerEnv>().get('/:name{.*}', (context) => {
    const name = context.req.param('name') || 'index.html';
    if (!files.has(name)) return context.notFound();
    const type = getMimeType(name) ?? 'text/plain; charset=utf-8';
    return context.body(readFileSync(join(folder, name)), 200, { 'Content-Type': type });
  });
}
