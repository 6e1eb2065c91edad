import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { globSync } from 'tinyglobby';
import type { Routes } from './routes.js';

/** The built SPA with its examples. Only the files that the folder holds at the start have a route. */
export function spaRoutes(folder: string): Routes {
  const names = new Map(globSync('**', { cwd: folder }).map((name) => [encodeURI(name), name]));
  return {
    'GET /*?'({ params }) {
      const name = names.get(params['*'] || 'index.html');
      if (!name) return undefined;
      const headers = { 'Content-Type': `${lookup(name) ?? 'text/plain'}; charset=utf-8` };
      return { status: 200, headers, body: readFileSync(join(folder, name)) };
    },
  };
}
