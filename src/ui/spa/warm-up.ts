import { inSlices, nextPaint } from '../browser/time-slices.js';
import type { Part } from '../document/part.js';
import { loadReport } from '../../core/report/load.js';
import { pagePart } from '../page/page-part.js';
import { pageOf } from '../page/page.js';

const SAMPLE = {
  schemaVersion: '3.0',
  header: { taskKey: 'sample', taskType: 'implementation-planning', seq: 1 },
  verdictCard: { finalConclusion: '**A** `b` C-001\n\n- c' },
  clarificationItems: [
    {
      id: 'C-001',
      kind: 'decision',
      status: 'open',
      statement: 'A *b*',
      options: [{ answer: 'A', reach: 'in-repo' }],
    },
  ],
};

function* sampleRenders(): Iterable<void> {
  const sample = loadReport(new TextEncoder().encode(JSON.stringify(SAMPLE)), '');
  if (!sample.ok) return;
  const page = pageOf(sample.value);
  function* render({ element, children }: Part): Iterable<void> {
    yield void page.render(element);
    for (const child of children?.() ?? []) yield* render(child);
  }
  yield* render(pagePart(page));
}

/** Renders a tiny report to nowhere while the person picks a file, so that the engine has compiled the code by then. */
export async function warmUp(): Promise<void> {
  await nextPaint();
  await inSlices(sampleRenders(), new AbortController().signal, () => undefined);
}
