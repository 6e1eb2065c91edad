import { Hono, type Context } from 'hono';
import { packedScript } from 'virtual:worker-scripts';
import { isObject } from '../../core/json/json-value.js';
import { MOST_CITED_FILES, type CitedFile } from '../../core/report/cited-file.js';
import type { Report } from '../../core/report/report.js';
import { GRAMMARS } from '../../core/markdown/languages.js';
import { citedFilesOf, type FindCited } from './cited-files.js';

const LONGEST_TARGET = 1000;

const WORKER_FILES = new Set(['highlight', 'mermaid', ...Object.keys(GRAMMARS)].map((name) => `${name}.js`));

function isCitedFile(value: unknown): value is CitedFile {
  return isObject(value) && typeof value.target === 'string' && value.target.length <= LONGEST_TARGET;
}

function parsed(json = ''): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** What a served page asks for after its first screen. `reportOf` gives the report that the page with that id shows. */
export function projectRoutes(reportOf: (id: string) => Report | undefined): Hono {
  const finders = new WeakMap<Report, FindCited>();

  function finderFor(context: Context): FindCited | undefined {
    const report = reportOf(context.req.param('id') ?? '');
    if (report && !finders.has(report)) finders.set(report, citedFilesOf(report));
    return report && finders.get(report);
  }

  function find(context: Context): ReturnType<FindCited> | undefined {
    const cited = parsed(context.req.query('cited'));
    return isCitedFile(cited) ? finderFor(context)?.(cited) : undefined;
  }

  return new Hono()
    .post('/:id/states', async (context) => {
      const cited = parsed(await context.req.text());
      if (!Array.isArray(cited) || cited.length > MOST_CITED_FILES || !cited.every(isCitedFile))
        return context.text(`The body must list at most ${MOST_CITED_FILES} cited files.`, 400);
      const finder = finderFor(context);
      return finder ? context.json(cited.map((file) => finder(file).state)) : context.notFound();
    })
    .get('/:id/lines', (context) => {
      const found = find(context);
      return found?.state === 'text' ? context.json(found.excerpt) : context.notFound();
    })
    .get('/:id/image', (context) => {
      const found = find(context);
      if (found?.state !== 'image') return context.notFound();
      // An SVG that is opened in a tab of its own could run script on this server's origin. A download cannot.
      const headers = { 'Content-Type': found.type, 'Content-Disposition': 'attachment' };
      return context.body(found.read(), 200, headers);
    })
    .get('/:id/workers/:file', (context) => {
      const file = context.req.param('file');
      if (!WORKER_FILES.has(file)) return context.notFound();
      const packed = Buffer.from(packedScript(file.slice(0, -'.js'.length)), 'base64');
      return context.body(packed, 200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' });
    });
}
