import { codeLabels } from '../../core/labels/code.js';
import type { CitedLines } from '../../core/report/cited-file.js';
import { confirmServer, get } from '../live/requests.js';
import { floatBeside } from '../navigation/float.js';
import { closestTo, say, type PageContext } from '../navigation/page-context.js';
import type { Colours } from './colours.js';
import { grammarOf } from '../../core/markdown/languages.js';

/** Also long enough to move the pointer from the citation onto its preview. */
const HOVER_MS = 250;

function create(name: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.append(...children);
  return element;
}

function linesView({ path, firstLine, lines, lineCount, cited }: CitedLines): HTMLElement[] {
  const rows = lines.map((text, index) => {
    const line = firstLine + index;
    const row = create(cited.some(([from, to]) => from <= line && line <= to) ? 'mark' : 'span', `${text}\n`);
    row.dataset.number = String(line);
    return row;
  });
  const block = create('pre', create('code', ...rows));
  block.dataset.grammar = grammarOf(path) ?? '';
  const range = `${firstLine}–${firstLine + lines.length - 1} / ${lineCount}`;
  return [create('p', path, create('small', range)), block];
}

/** Shows a cited file beside its citation on hover, click, tap or Enter. */
export function previewFiles(
  context: PageContext,
  colours: Colours,
  urlOf: (citation: HTMLElement, route: string) => string,
): void {
  const { signal } = context;
  const preview = Object.assign(create('aside'), { id: 'file-preview', tabIndex: -1 });
  const citationAt = (target: EventTarget | null): HTMLElement | undefined =>
    closestTo(target, 'main [data-preview]') ??
    closestTo(target, 'button')?.querySelector<HTMLElement>('[data-preview]') ??
    undefined;
  let previewed: HTMLElement | undefined;
  /** A preview that was asked for stays when the pointer leaves. */
  let isPinned = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(timer);
    if (preview.matches(':focus-within'))
      (previewed?.closest('button') ?? previewed)?.focus({ preventScroll: true });
    preview.querySelectorAll('pre').forEach(colours.remove);
    preview.remove();
    previewed = undefined;
  }

  async function contentOf(citation: HTMLElement): Promise<HTMLElement[]> {
    try {
      const route = citation.dataset.preview ?? '';
      const src = urlOf(citation, route);
      if (route === 'lines') return linesView(await (await get(src)).json());
      await confirmServer();
      const image = Object.assign(new Image(), { src, alt: citation.textContent });
      await image.decode();
      return [image];
    } catch {
      const reason = create('p');
      say(context, reason, codeLabels.notRead);
      return [reason];
    }
  }

  async function open(citation: HTMLElement, pins = false): Promise<void> {
    close();
    [previewed, isPinned] = [citation, pins];
    const content = await contentOf(citation);
    if (previewed !== citation) return;
    preview.replaceChildren(...content);
    preview.ariaLabel = citation.textContent;
    document.body.append(preview);
    floatBeside(preview, citation.getBoundingClientRect());
    preview.querySelectorAll('pre').forEach(colours.add);
    if (pins) preview.focus({ preventScroll: true });
  }

  function onPointerOver({ target, pointerType, buttons }: PointerEvent): void {
    if (pointerType === 'touch' || buttons || (previewed && isPinned)) return;
    clearTimeout(timer);
    const citation = citationAt(target);
    if (closestTo(target, '#file-preview') || citation === previewed) return;
    timer = setTimeout(() => (citation ? void open(citation) : close()), HOVER_MS);
  }

  function onClick({ target }: MouseEvent): void {
    if (closestTo(target, '#file-preview')) return;
    const citation = citationAt(target);
    // A click that ends a selection is the start of a note.
    if (citation && getSelection()?.type !== 'Range' && !(citation === previewed && isPinned))
      void open(citation, true);
    else close();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === 'Escape' || key === 'Tab') close();
    else if ((key === 'Enter' || key === ' ') && (target as Element).matches('[data-preview]')) {
      event.preventDefault();
      void open(target as HTMLElement, true);
    }
  }

  document.addEventListener('pointerover', onPointerOver, { signal });
  document.addEventListener('click', onClick, { signal });
  document.addEventListener('keydown', onKey, { signal });
}
