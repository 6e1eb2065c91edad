import { finished } from 'node:stream';
import { Hono, type Context } from 'hono';
import { checkChanges, draftFileFor, keepChanges, type DraftFile } from '../files/draft-file.js';
import { readReport } from '../files/read-report.js';
import { sha256Of } from '../files/sha256.js';
import { validate } from '../../core/generated/save-request.validate.js';
import type { Issue, Result } from '../../core/json/issue.js';
import { readJson } from '../../core/json/read-json.js';
import { checkSchema } from '../../core/json/schema-issues.js';
import { userOrigin } from '../../core/response/read-sidecar.js';
import type { Report } from '../../core/report/report.js';
import { projectRoutes } from '../project/project-routes.js';
import { refusal } from './guards.js';
import type { ServerEnv } from './listen.js';
import { indexPage, reportPage } from './pages.js';
import { describeIssues, saveResponse } from './save.js';
import { addressOf, type Site } from './site.js';

export interface Listeners {
  /** A sidecar is on disk, and the reply that says so has left. */
  onSaved: (sidecarPath: string) => void;
  /** Faults that do not stop the server. */
  onIssues: (issues: readonly Issue[]) => void;
}

const REQUEST = userOrigin('the request');

async function bodyOf<T>(context: Context, check: (data: unknown) => Result<T>): Promise<Result<T>> {
  const data = readJson(new Uint8Array(await context.req.arrayBuffer()), REQUEST);
  return data.ok ? check(data.value) : data;
}

const whole = (html: Iterable<string>): string => [...html].join('');

/** The pages of a site, and the two things that a page can ask for: to keep its draft, and to save. */
export function reportRoutes(site: Site, { onSaved, onIssues }: Listeners): Hono<ServerEnv> {
  // An open page goes on with the draft of the run that it shows, even while its file is broken or replaced.
  const opened = new Map<string, { dataPath: string; draftFile: DraftFile; report: Report }>();

  function showReport(context: Context, dataPath: string, root: string): Response {
    const report = readReport(dataPath);
    if (!report.ok) return context.html(whole(indexPage(site, [dataPath])), 422);
    const draftFile = draftFileFor(report.value);
    const id = sha256Of(`${dataPath}\n${draftFile.path}`).slice(0, 16);
    opened.set(id, { dataPath, draftFile, report: report.value });
    const addresses = {
      root,
      draftUrl: `${root}draft/${id}`,
      saveUrl: `${root}save/${id}`,
      projectUrl: `${root}project/${id}/`,
    };
    const { html, warnings } = reportPage(site, report.value, addresses);
    onIssues(warnings);
    return context.html(whole(html));
  }

  return new Hono<ServerEnv>()
    .route(
      '/project',
      projectRoutes((id) => opened.get(id)?.report),
    )
    .get('/*', (context) => {
      const [, token, ...steps] = new URL(context.req.url).pathname.split('/');
      const address = steps.join('/');
      if (!address && site.hasIndex) return context.html(whole(indexPage(site)));
      const dataPath = site.reports().find((path) => !address || addressOf(site, path) === address);
      return dataPath ? showReport(context, dataPath, `/${token}/`) : context.notFound();
    })
    .post('/draft/:id', async (context) => {
      const file = opened.get(context.req.param('id'))?.draftFile;
      if (!file) return context.notFound();
      const changes = await bodyOf(context, (data) => checkChanges(file, data, REQUEST));
      if (!changes.ok) return refusal(context, 400, describeIssues(changes.issues));
      const kept = await keepChanges(file, changes.value);
      onIssues(kept.ok ? kept.value : kept.issues);
      return kept.ok ? context.body(null, 204) : refusal(context, 500, describeIssues(kept.issues));
    })
    .post('/save/:id', async (context) => {
      const dataPath = opened.get(context.req.param('id'))?.dataPath;
      if (!dataPath) return context.notFound();
      const request = await bodyOf(context, (data) => checkSchema(validate, data, REQUEST));
      if (!request.ok) return refusal(context, 400, describeIssues(request.issues));
      const reply = saveResponse(dataPath, request.value);
      // Also when the page has gone before the reply could reach it: the sidecar is there all the same.
      if (reply.kind === 'saved') finished(context.env.outgoing, () => onSaved(reply.path));
      return context.json(reply, reply.kind === 'refused' ? 409 : 200);
    });
}
