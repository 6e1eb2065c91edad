// The script of a rendered file.
import { watchDrops } from '../ui/browser/picked-files.js';
import { nextTask } from '../ui/browser/time-slices.js';
import { placeOfPage } from '../ui/storage/places.js';
import { CONFIG_ID, type PageConfig } from '../ui/store/session.js';
import { loadSidecarFiles } from '../ui/hydration/sidecar-files.js';
import { hydratePage } from '../ui/hydration/hydrate-page.js';

const embedded = document.getElementById(CONFIG_ID);
const config = JSON.parse(embedded?.textContent ?? '') as PageConfig;
// Neither is part of the report's text.
embedded?.remove();
document.currentScript?.remove();

const complete = new Promise<void>((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => resolve());
  else resolve();
});

function start(): void {
  const openFiles = (files: File[]): void => void loadSidecarFiles(session, files);
  const { session, registerWidgets } = hydratePage(config, {
    place: placeOfPage(config.model),
    signal: new AbortController().signal,
    complete,
    openFiles,
  });
  watchDrops(openFiles);
  void complete.then(() => registerWidgets(document));
}

// In a task of its own: together with loading this script, it would hold the page up for over 50 ms.
void Promise.race([nextTask(), complete]).then(start);
