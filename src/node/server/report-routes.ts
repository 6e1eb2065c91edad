import { finished } from 'node:stream';
import { validate } from '../../core/generated/save-request.validate.js';
import type { Result } from '../../core/json/issue.js';
import { readJson } from '../../core/json/read-json.js';
import { checkSchema } from '../../core/json/schema-issues.js';
import type { Report } from '../../core/report/report.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { checkChanges, keepChanges } from '../files/draft-file.js';
import { projectRoutes } from '../project/project-routes.js';
import { openPages } from './open-pages.js';
import { html, json, refusal, text, type Reply, type Routes } from './routes.js';
import { describeIssues, saveResponse } from './save.js';
import type { SiteHost } from './site-host.js';
import { addressOf, type Site } from './site.js';
import { nextStatus } from './status.js';

const REQUEST = userOrigin('the request');

function checked<T>(body: Uint8Array, check: (data: unknown) => Result<T>): Result<T> {
  const data = readJson(body, REQUEST);
  return data.ok ? check(data.value) : data;
}

/** The pages of a site, and what a page can ask for: its status, to keep its draft, and to save. */
export function reportRoutes(site: Site, host: SiteHost, stopping: AbortSignal): Routes {
  const { isWaiting, onSaved, onVisit, onIssues } = host;
  const pages = openPages(site);

  async function showIndex(paths?: string[]): Promise<string> {
    return (await import('./pages.js')).indexPage(site, paths);
  }

  /** It starts once the headers have left. */
  async function* pageOf(report: Report, root: string): AsyncIterable<string> {
    const { reportPage } = await import('./pages.js');
    const { chunks, warnings } = reportPage(site, report, {
      root,
      id: pages.add(report),
      waiting: isWaiting(),
    });
    onIssues(warnings);
    yield* chunks;
  }

  async function showReport(path: string, root: string): Promise<Reply> {
    const report = site.read(path);
    return report.ok ? html(pageOf(report.value, root)) : html(await showIndex([path]), 422);
  }

  return {
    ...projectRoutes((id) => pages.get(id)?.report),

    async 'GET /status/:id'({ params: { id = '' }, query }) {
      // A report in a folder named `status` has a file name where a page's id would be.
      if (!/^[\w-]+$/.test(id)) return undefined;
      if (stopping.aborted) return text('The server is stopping.', 503);
      const [sha256, after] = [query.get('sha256') ?? '', query.get('after') ?? undefined];
      const page = pages.get(id);
      if (page?.currentHash() === sha256) onVisit?.();
      return json(await nextStatus({ page, sha256, after, isWaiting }, stopping));
    },

    async 'GET /*?'({ params: { '*': address }, root }) {
      if (!address && site.hasIndex) return html(await showIndex());
      const path = site.reports().find((candidate) => !address || addressOf(site, candidate) === address);
      return path ? showReport(path, root) : undefined;
    },

    async 'POST /draft/:id'({ params: { id = '' }, body }) {
      const file = pages.get(id)?.draftFile;
      if (!file) return undefined;
      const changes = checked(body, (data) => checkChanges(file, data, REQUEST));
      if (!changes.ok) return refusal(400, describeIssues(changes.issues));
      const kept = await keepChanges(file, changes.value);
      onIssues(kept.ok ? kept.value : kept.issues);
      return kept.ok ? { status: 204 } : refusal(500, describeIssues(kept.issues));
    },

    async 'POST /save/:id'({ params: { id = '' }, body, response }) {
      const page = pages.get(id);
      if (!page) return undefined;
      const request = checked(body, (data) => checkSchema(validate, data, REQUEST));
      if (!request.ok) return refusal(400, describeIssues(request.issues));
      const { reply, saved } = await saveResponse(site.filesOf(page.report.path), request.value);
      // Also when the page has gone before the reply could reach it: the sidecar is there all the same.
      if (saved) finished(response, () => onSaved(saved));
      return json(reply, reply.kind === 'refused' ? 409 : 200);
    },
  };
}
