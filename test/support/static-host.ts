import { resolve } from 'node:path';
import { preview } from 'vite';

/** Serves the built SPA under a sub-path on a free loopback port, as any static host would. */
export async function hostSpa(folder = resolve(import.meta.dirname, '../../dist/spa')) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base: '/tools/viewer/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, allowedHosts: true },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
