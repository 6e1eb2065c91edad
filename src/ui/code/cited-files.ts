import { codeLabels } from '../../core/labels/code.js';
import { MOST_CITED_FILES, type CitedFile, type CitedState } from '../../core/report/cited-file.js';
import { inSlices } from '../browser/time-slices.js';
import { post } from '../live/requests.js';
import { closestTo, type PageContext } from '../navigation/page-context.js';
import type { Colours } from './colours.js';
import { previewFiles } from './file-preview.js';

const CANDIDATES = 'main :is([data-cite], [data-image], code:not(pre *, a *, [data-cite] *))';

const MAY_BE_PATH = /^(?=.*(?:[./]|file\b)).{1,500}$/;

function citedBy(element: HTMLElement): CitedFile {
  const { cite, image } = element.dataset;
  return {
    target: cite ?? image ?? element.textContent,
    from: closestTo(element, '[data-file]')?.dataset.file,
    isLink: element.matches('.file-link, .image'),
  };
}

/** Asks the server which citations name files of the project, and marks them. */
export async function connectCitedFiles(
  context: PageContext,
  projectUrl: string,
  colours: Colours,
): Promise<void> {
  const { signal } = context;
  const urlOf = (element: HTMLElement, route: string): string =>
    `${projectUrl}${route}?cited=${encodeURIComponent(JSON.stringify(citedBy(element)))}`;

  function mark(element: HTMLElement, state?: CitedState): void {
    if (state === 'missing') element.dataset.missing = codeLabels.notFound[context.language()];
    else if (element.dataset.image) {
      if (state !== 'image') return;
      const image = Object.assign(new Image(), { alt: '', src: urlOf(element, 'image') });
      element.prepend(image);
    } else if (state === 'text' || state === 'image') {
      element.dataset.preview = state === 'text' ? 'lines' : state;
      if (!element.closest('button, summary')) Object.assign(element, { tabIndex: 0, role: 'button' });
    }
  }
  previewFiles(context, colours, urlOf);

  const citing = new Map<string, HTMLElement[]>();
  await inSlices(document.querySelectorAll<HTMLElement>(CANDIDATES), signal, (element) => {
    const cited = citedBy(element);
    const key = JSON.stringify(cited);
    if (MAY_BE_PATH.test(cited.target) && !citing.get(key)?.push(element)) citing.set(key, [element]);
  });

  const keys = [...citing.keys()];
  while (keys.length) {
    const batch = keys.splice(0, MOST_CITED_FILES);
    const cited = batch.map((key) => JSON.parse(key) as CitedFile);
    // If the server has stopped, the citations stay as they were written.
    const response = await post(`${projectUrl}states`, cited).catch(() => undefined);
    if (!response?.ok) return;
    const states = JSON.parse(response.text) as CitedState[];
    const marks = batch.flatMap(
      (key, at) => citing.get(key)?.map((element) => [element, states[at]] as const) ?? [],
    );
    await inSlices(marks, signal, ([element, state]) => mark(element, state));
  }
}
