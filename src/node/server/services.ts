// What `listen` can serve. The routes and the renderer are loaded only after the address is out.
import { join } from 'node:path';
import type { Service } from './listen.js';
import type { SiteHost } from './site-host.js';
import type { Site } from './site.js';

export function siteService(site: Site, host: SiteHost): Service {
  return {
    identity: site.identity,
    async load(token, stopping) {
      const [{ guardedApp }, { reportRoutes }] = await Promise.all([
        import('./app.js'),
        import('./report-routes.js'),
      ]);
      // A request that is already there gets its headers first. Otherwise the renderer loads while the browser starts.
      setTimeout(() => void import('./pages.js'), 10).unref();
      return guardedApp(reportRoutes(site, host, stopping), token);
    },
  };
}

/** The app with its examples, which is built beside the folder of the command. */
export const spaService: Service = {
  identity: 'app',
  async load(token) {
    const [{ guardedApp }, { spaRoutes }] = await Promise.all([
      import('./app.js'),
      import('./spa-routes.js'),
    ]);
    return guardedApp(spaRoutes(join(import.meta.dirname, '../spa')), token);
  },
};
