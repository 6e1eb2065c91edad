import { withServers } from '../../test/support/open-server.js';
import { test as base } from './viewer.js';

function allow(pageErrors, pattern) {
  pageErrors.splice(0, Infinity, ...pageErrors.filter((text) => !pattern.test(text)));
}

/** `serve(args)` starts `final-report open`, which ends with the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: ({}, use) => withServers(use),

  /** A page keeps looking for a server that has ended, and Chromium logs each attempt. */
  pageErrors: [
    async ({ pageErrors }, use) => {
      await use(pageErrors);
      allow(pageErrors, /^Failed to load resource: .*(net::ERR_(CONNECTION_|EMPTY_|SOCKET_)|status of 503)/);
    },
    { auto: true },
  ],
});

/** Chromium logs each request that fails. Any other error still fails the test. */
export function allowFailedRequests(pageErrors) {
  allow(pageErrors, /^Failed to load resource/);
}
