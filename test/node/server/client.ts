import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base } from 'vitest';
import { withServers } from '../../support/open-server.js';
import { caseRecord } from '../../support/reports.js';
import { CLI } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  serve: ({}, use) => withServers(use),
});

/** The small plan, as another run. */
export function planRun(header = {}, fields = {}) {
  const record = caseRecord('plan');
  return { ...record, header: { ...record.header, ...header }, ...fields };
}

export function placePlan(beside = {}) {
  const folder = tempDir({ 'plan.data.json': planRun(), ...beside });
  return {
    folder,
    path: join(folder, 'plan.data.json'),
    sidecar: join(folder, 'user-responses/user-response-implementation-planning-003.md'),
  };
}

export function post(url, body, headers = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

/** Loads a report's page, and gives what the page's script could do. */
export async function loadPage(url) {
  const html = await (await fetch(url)).text();
  const config = JSON.parse(/type="application\/json">(.*?)<\/script>/s.exec(html)[1]);
  const saveUrl = new URL(config.server.saveUrl, url);
  const request = {
    sha256: config.model.sha256,
    answers: { answers: [{ id: 'C-001', value: 'Once.' }] },
    expected: config.server.version,
    force: false,
  };
  return {
    ...config.server,
    model: config.model,
    html,
    saveUrl,
    request,
    status: async (after = '') =>
      (await fetch(new URL(`${config.server.statusUrl}&after=${after}`, url))).json(),
    keep: (changes) => post(new URL(config.server.draftUrl, url), changes),
    save: async (more) => (await post(saveUrl, { ...request, ...more })).json(),
  };
}

/** A copy of the command, with a stand-in for the package that starts a browser. `result` is what that gives, as code. */
export function withOpener(result) {
  const folder = tempDir({
    'node_modules/open/package.json': { type: 'module', exports: './open.js' },
    'node_modules/open/open.js': `import { spawn } from 'node:child_process';
      export default (url) => (console.error('asked to open', url), ${result});`,
  });
  cpSync(dirname(CLI), folder, { recursive: true });
  return join(folder, 'final-report.cjs');
}
