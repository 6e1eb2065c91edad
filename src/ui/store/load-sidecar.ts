import { loadedLabel } from '../../core/labels/drafts.js';
import { fileLabels } from '../../core/labels/page.js';
import { loadIntoDraft } from '../../core/response/draft/from-sidecar.js';
import { fitOf } from '../../core/response/frontmatter.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { edit } from './edit.js';
import type { Session } from './session.js';

export function showFileErrors({ store }: Session, details: string[]): void {
  store.setState({ message: { tone: 'bad', label: fileLabels.notOpened, details } });
}

/** `asked` is false for the sidecar that the server found by itself. */
export function loadSidecarIntoDraft(session: Session, name: string, sidecar: Sidecar, asked: boolean): void {
  const { model, server, store } = session;
  const fit = fitOf(sidecar.frontmatter, model);
  if (fit.kind === 'other-run') {
    showFileErrors(session, [`${name}: ${fit.key}: ${fit.reason}`]);
    return;
  }
  const options = { asked, answeredWording: asked ? undefined : server?.answeredWording };
  const { edits, filled, held } = loadIntoDraft(model, store.getState().draft, sidecar, options);
  edit(session, edits);
  if (asked || filled || held)
    store.setState({ message: { tone: 'info', label: loadedLabel(name, filled, held) } });
}
