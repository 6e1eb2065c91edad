import { refuse, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import { userOrigin } from '../../core/response/read-sidecar.js';

export async function readPickedFile(file: File): Promise<Result<Uint8Array>> {
  if (file.size > MAX_BYTES) return refuse(userOrigin(file.name), '', TOO_LARGE);
  try {
    return { ok: true, value: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return refuse(
      userOrigin(file.name),
      '',
      'cannot be read: it is a folder, or it has just been changed or moved',
    );
  }
}

/** Takes files that are dropped anywhere on the page. Left alone, the browser would leave the page to show them. */
export function watchDrops(onFiles: (files: File[]) => void): void {
  const { dataset } = document.documentElement;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dataset.dropping = '';
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || delete dataset.dropping);
  addEventListener('drop', (event) => {
    delete dataset.dropping;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
}
