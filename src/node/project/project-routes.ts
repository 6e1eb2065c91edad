import { packedScript } from 'virtual:worker-scripts';
import { isObject } from '../../core/json/json-value.js';
import { MOST_CITED_FILES, type CitedFile } from '../../core/report/cited-file.js';
import type { Report } from '../../core/report/report.js';
import { GRAMMARS } from '../../core/markdown/languages.js';
import { json, text, type Call, type Routes } from '../server/routes.js';
import { citedFilesOf, type FindCited } from './cited-files.js';

const LONGEST_TARGET = 1000;

const WORKER_FILES = new Set(['highlight', 'mermaid', ...Object.keys(GRAMMARS)].map((name) => `${name}.js`));

function isCitedFile(value: unknown): value is CitedFile {
  return isObject(value) && typeof value.target === 'string' && value.target.length <= LONGEST_TARGET;
}

function parsed(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

/** What a served page asks for after its first screen. `reportOf` gives the report that the page with that id shows. */
export function projectRoutes(reportOf: (id: string) => Report | undefined): Routes {
  const finders = new WeakMap<Report, FindCited>();

  function finderFor({ params: { id = '' } }: Call): FindCited | undefined {
    const report = reportOf(id);
    if (report && !finders.has(report)) finders.set(report, citedFilesOf(report));
    return report && finders.get(report);
  }

  function find(call: Call): ReturnType<FindCited> | undefined {
    const cited = parsed(call.query.get('cited') ?? '');
    return isCitedFile(cited) ? finderFor(call)?.(cited) : undefined;
  }

  return {
    'POST /project/:id/states'(call) {
      const cited = parsed(call.body.toString());
      if (!Array.isArray(cited) || cited.length > MOST_CITED_FILES || !cited.every(isCitedFile))
        return text(`The body must list at most ${MOST_CITED_FILES} cited files.`, 400);
      const finder = finderFor(call);
      return finder && json(cited.map((file) => finder(file).state));
    },

    'GET /project/:id/lines'(call) {
      const found = find(call);
      return found?.state === 'text' ? json(found.excerpt) : undefined;
    },

    'GET /project/:id/image'(call) {
      const found = find(call);
      if (found?.state !== 'image') return undefined;
      // An SVG that is opened in a tab of its own could run script on this server's origin. A download cannot.
      const headers = { 'Content-Type': found.type, 'Content-Disposition': 'attachment' };
      return { status: 200, headers, body: found.read() };
    },

    'GET /project/:id/workers/:file'({ params: { file = '' } }) {
      if (!WORKER_FILES.has(file)) return undefined;
      const body = Buffer.from(packedScript(file.slice(0, -'.js'.length)), 'base64');
      return {
        status: 200,
        headers: { 'Content-Type': 'text/javascript', 'Content-Encoding': 'gzip' },
        body,
      };
    },
  };
}
