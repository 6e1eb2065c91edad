// The script of a rendered file.
import { watchDrops } from '../browser/picked-files.js';
import { nextTask } from '../browser/time-slices.js';
import type { PageConfig } from '../widgets/session/session.js';
import './styles/all.js';
import { CONFIG_ID } from './wake/config-id.js';
import { loadSidecarFiles } from './wake/sidecar-files.js';
import { wakePage } from './wake/wake-page.js';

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
  const { session, takeIn } = wakePage(config, {
    place: location.pathname.slice(0, location.pathname.lastIndexOf('/')),
    signal: new AbortController().signal,
    complete,
    openFiles,
  });
  watchDrops(openFiles);
  void complete.then(() => takeIn(document));
}

// In a task of its own: together with loading this script, it would hold the page up for over 50 ms.
void Promise.race([nextTask(), complete]).then(start);
