import { inSlices, nextPaint } from '../browser/time-slices.js';
import type { PageContext } from '../navigation/page-context.js';
import { connectCitedFiles } from './cited-files.js';
import { createColours } from './colours.js';
import { drawDiagram } from './diagrams.js';
import { workerRunner } from './run-worker.js';

/** Colours code and draws diagrams as they near the window. With a `projectUrl`, it previews cited files too. */
export function connectCode(context: PageContext, projectUrl?: string): void {
  const { signal, complete } = context;
  const run = workerRunner(context, projectUrl);
  const colours = createColours(run, signal);
  const watched = new WeakSet<Element>();
  const undrawn = new Set<HTMLElement>();
  let isDrawing = false;

  async function draw(block: HTMLElement): Promise<void> {
    if (!undrawn.delete(block) || signal.aborted) return;
    // A server that was stopped may be back when the diagram next nears the window.
    if (!(await drawDiagram(block, run, context))) undrawn.add(block);
  }

  /** Once Mermaid has started, the other diagrams follow, so that they are there for a jump or a print. */
  async function drawFrom(block: HTMLElement): Promise<void> {
    await draw(block);
    if (isDrawing) return;
    isDrawing = true;
    await complete;
    for (const other of [...undrawn]) await draw(other);
  }

  function onNearing({ target, isIntersecting }: IntersectionObserverEntry): void {
    const block = target as HTMLElement;
    if (!isIntersecting) colours.remove(block);
    else if (block.dataset.grammar === 'mermaid') void drawFrom(block);
    else void colours.add(block);
  }
  const nearness = new IntersectionObserver((entries) => entries.forEach(onNearing), {
    rootMargin: '100% 0px',
  });
  signal.addEventListener('abort', () => nearness.disconnect());

  function watchBlocks(): Promise<void> {
    return inSlices(document.querySelectorAll<HTMLElement>('main pre[data-grammar]'), signal, (block) => {
      if (watched.has(block)) return;
      watched.add(block);
      if (block.dataset.grammar === 'mermaid') undrawn.add(block);
      nearness.observe(block);
    });
  }

  void nextPaint().then(async () => {
    // A long report keeps arriving for a while, and the reader may be scrolling already.
    const timer = setInterval(watchBlocks, 300);
    await Promise.all([watchBlocks(), complete]);
    clearInterval(timer);
    await watchBlocks();
    if (!import.meta.env.NO_SERVER && projectUrl) await connectCitedFiles(context, projectUrl, colours);
  });
}
