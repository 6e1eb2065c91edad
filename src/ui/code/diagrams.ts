import { codeLabels } from '../../core/labels/code.js';
import { say, type PageContext } from '../navigation/page-context.js';
import { codeOf } from './code-text.js';
import type { RunWorker } from './run-worker.js';
import type { Drawing } from './workers/diagram.js';

/** A wide diagram shrinks only while its words stay legible, and then scrolls. */
const LEAST_SCALE = 0.7;

async function pictureOf(drawing: Drawing, context: PageContext): Promise<HTMLImageElement> {
  if ('error' in drawing) throw new Error(drawing.error);
  // A browser lets an SVG in an <img> neither run script nor fetch, whatever it holds.
  const image = new Image(drawing.width, drawing.height);
  image.src = drawing.url;
  image.alt = codeLabels.diagram[context.language()];
  image.classList.toggle('light', drawing.isLight);
  image.style.minWidth = `${drawing.width * LEAST_SCALE}px`;
  await image.decode();
  return image;
}

/** Puts the picture, or the reason why there is none, before a diagram's source. False if Mermaid gave no answer. */
export async function drawDiagram(
  block: HTMLElement,
  run: RunWorker,
  context: PageContext,
): Promise<boolean> {
  const source = block.closest('details');
  if (!source) return true;
  let drawing: Drawing | undefined;
  const figure = Object.assign(document.createElement('div'), { className: 'diagram', tabIndex: 0 });
  figure.dataset.chrome = '';
  try {
    drawing = await run<Drawing>(['mermaid'], codeOf(block));
    figure.append(await pictureOf(drawing, context));
    // The marks of notes and changes stay in sight, and so does what the reader is selecting.
    source.open = Boolean(block.querySelector('code *') ?? getSelection()?.containsNode(block, true));
  } catch (error) {
    figure.classList.add('problem');
    say(context, figure, codeLabels.notDrawn);
    figure.append(Object.assign(document.createElement('samp'), { textContent: (error as Error).message }));
  }
  source.parentElement?.querySelector('.diagram')?.remove();
  source.before(figure);
  return drawing !== undefined;
}
