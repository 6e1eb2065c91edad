import { readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { renderToString } from 'react-dom/server';
import { directionSlots } from '../../../src/ui/document/direction-slots.js';
import { Opening } from '../../../src/ui/page/opening.js';
import { overviewOf } from '../../../src/ui/page/overview-of.js';
import { SessionContext } from '../../../src/ui/store/hooks.js';
import { createSession } from '../../../src/ui/store/session.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { Notices } from '../../../src/ui/document/notices.js';
import type { Part } from '../../../src/ui/document/part.js';
import { questionParts } from '../../../src/ui/page/question-parts.js';
import { sectionPart } from '../../../src/ui/document/section-parts.js';
import { type View, ViewContext, viewOf, type ViewOptions } from '../../../src/ui/document/view.js';
import { loadReport, type Report } from '../../../src/core/report/load.js';

function load(bytes: Uint8Array, name: string): Report {
  const loaded = loadReport(bytes, name);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.issues));
  return loaded.value;
}

export const EXAMPLES = readdirSync('public/examples').filter((name) => name.endsWith('.data.json'));

export function example(name: string): Report {
  return load(readFileSync(`public/examples/${name}`), name);
}

export function reportWith(fields: object, taskType = 'implementation-planning'): Report {
  const record = { schemaVersion: '3.0', header: { taskKey: 'demo/T-1', taskType, seq: '001' }, ...fields };
  return load(new TextEncoder().encode(JSON.stringify(record)), 'report.data.json');
}

/** The HTML of a part and of everything in it, a part at a time. */
export function* htmlOfParts(view: View, part: Part): Iterable<string> {
  const html = renderToString(<ViewContext value={view}>{part.element}</ViewContext>);
  const [before, after = ''] = html.split('<template data-parts=""></template>');
  yield before;
  for (const child of part.children?.() ?? []) yield* htmlOfParts(view, child);
  yield after;
}

/** All that the page shows of a record, without the toolbar, the contents and the decision's form. */
export function documentHtml(view: View): string {
  const { sections } = view.outline;
  const { report, languages } = view;
  const config = { model: responseModelOf(report), overview: overviewOf(view), languages, translated: false };
  const opening = (
    <SessionContext value={createSession(config)}>
      <Opening />
      <Notices issues={[]} />
      {[...questionParts(view, [])].map(({ element }, index) => (
        <div key={index}>{element}</div>
      ))}
      {directionSlots(view).map(({ id, name, details }) => (
        <div key={id} id={id}>
          {name}
          {details}
        </div>
      ))}
    </SessionContext>
  );
  return [{ element: opening }, ...sections.map(sectionPart)]
    .flatMap((part) => [...htmlOfParts(view, part)])
    .join('');
}

export function pageOf(report: Report, options?: ViewOptions) {
  return parseHTML(`<html><body>${documentHtml(viewOf(report, options))}</body></html>`).document.body;
}
