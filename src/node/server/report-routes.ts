import { finished } from 'node:stream';
import { Hono, type Context } from 'hono';
import { validate } from '../../core/generated/save-request.validate.js';
import type { Result } from '../../core/json/issue.js';
import { readJson } from '../../core/json/read-json.js';
import { checkSchema } from '../../core/json/schema-issues.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import { checkChanges, keepChanges } from '../files/draft-file.js';
import { projectRoutes } from '../project/project-routes.js';
import type { ServerEnv } from './app.js';
import { refusal } from './guards.js';
import { openPages } from './open-pages.js';
import { describeIssues, saveResponse } from './save.js';
import type { SiteHost } from './site-host.js';
import { addressOf, type Site } from './site.js';
import { nextStatus } from './status.js';
import { streamPage } from './stream-page.js';

const REQUEST = userOrigin('the request');

/** Without the second header, the Node adapter would hold back the first chunks to find out the length. */
const STREAMED_HTML = { 'Content-Type': 'text/html; charset=UTF-8', 'Transfer-Encoding': 'chunked' };

async function bodyOf<T>(context: Context, check: (data: unknown) => Result<T>): Promise<Result<T>> {
  const data = readJson(new Uint8Array(await context.req.arrayBuffer()), REQUEST);
  return data.ok ? check(data.value) : data;
}

/** The pages of a site, and what a page can ask for: its status, to keep its draft, and to save. */
export function reportRoutes(site: Site, host: SiteHost, stopping: AbortSignal): Hono<ServerEnv> {
  const { isWaiting, onSaved, onVisit, onIssues } = host;
  const pages = openPages(site);

  async function showIndex(paths?: string[]): Promise<string> {
    return (await import('./pages.js')).indexPage(site, paths);
  }

  async function showReport(context: Context, path: string, root: string): Promise<Response> {
    const report = site.read(path);
    if (!report.ok) return context.html(await showIndex([path]), 422);
    const id = pages.add(report.value);
    const page = streamPage(async () => {
      const { reportPage } = await import('./pages.js');
      const { chunks, warnings } = reportPage(site, report.value, { root, id, waiting: isWaiting() });
      onIssues(warnings);
      return chunks;
    });
    return context.body(page, 200, STREAMED_HTML);
  }

  return new Hono<ServerEnv>()
    .route(
      '/project',
      projectRoutes((id) => pages.get(id)?.report),
    )
    .get('/status/:id{[\\w-]+}', async (context) => {
      if (stopping.aborted) return context.text('The server is stopping.', 503);
      const { sha256 = '', after } = context.req.query();
      const page = pages.get(context.req.param('id'));
      if (page?.currentHash() === sha256) onVisit?.();
      return context.json(await nextStatus({ page, sha256, after, isWaiting }, stopping));
    })
    .get('/*', async (context) => {
      const [, token, ...steps] = new URL(context.req.url).pathname.split('/');
      const address = steps.join('/');
      if (!address && site.hasIndex) return context.html(await showIndex());
      const path = site.reports().find((candidate) => !address || addressOf(site, candidate) === address);
      return path ? showReport(context, path, `/${token}/`) : context.notFound();
    })
    .post('/draft/:id', async (context) => {
      const file = pages.get(context.req.param('id'))?.draftFile;
      if (!file) return context.notFound();
      const changes = await bodyOf(context, (data) => checkChanges(file, data, REQUEST));
      if (!changes.ok) return refusal(context, 400, describeIssues(changes.issues));
      const kept = await keepChanges(file, changes.value);
      onIssues(kept.ok ? kept.value : kept.issues);
      return kept.ok ? context.body(null, 204) : refusal(context, 500, describeIssues(kept.issues));
    })
    .post('/save/:id', async (context) => {
      const page = pages.get(context.req.param('id'));
      if (!page) return context.notFound();
      const request = await bodyOf(context, (data) => checkSchema(validate, data, REQUEST));
      if (!request.ok) return refusal(context, 400, describeIssues(request.issues));
      const { reply, saved } = await saveResponse(site.filesOf(page.report.path), request.value);
      // Also when the page has gone before the reply could reach it: the sidecar is there all the same.
      if (saved) finished(context.env.outgoing, () => onSaved(saved));
      return context.json(reply, reply.kind === 'refused' ? 409 : 200);
    });
}
