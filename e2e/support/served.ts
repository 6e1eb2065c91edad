import { withServers } from '../../test/support/open-server.js';
import { test as base } from './viewer.js';

/** `serve(args)` starts `final-report open`, which ends with the test. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: ({}, use) => withServers(use),
});

/** Chromium logs each request that fails. Any other error still fails the test. */
export function allowFailedRequests(pageErrors) {
  pageErrors.splice(0, Infinity, ...pageErrors.filter((text) => !text.startsWith('Failed to load resource')));
}
