import { flushSync } from 'react-dom';
import type { Answers } from '../../../core/generated/answers.js';
import { markExported } from '../../../core/response/draft/from-sidecar.js';
import { frontmatterOf, sidecarNameOf, sidecarPlaceOf } from '../../../core/response/frontmatter.js';
import type { ResponseModel } from '../../../core/response/model.js';
import { validateResponse } from '../../../core/response/validate.js';
import { serializeBlocks, serializeSidecar } from '../../../core/sidecar/serialize.js';
import type { SidecarBody } from '../../../core/sidecar/sidecar.js';
import { copyText } from '../../browser/clipboard.js';
import { download } from '../../browser/download.js';
import { saveOnServer } from '../../live/save.js';
import { derive } from '../../store/derive.js';
import { edit } from '../../store/edit.js';
import { isExported, type Session } from '../../store/session.js';
import type { ExportOutcome, ExportRequest } from './outcome.js';

export const OUTCOME_ID = 'export-outcome';

export function sidecarTextOf(model: ResponseModel, body: SidecarBody): string {
  return serializeSidecar({ frontmatter: frontmatterOf(model, new Date()), ...body });
}

/** Where the sidecar goes, or where the person must put it. */
export function sidecarPathOf({ server, model }: Session): string {
  return server?.sidecarPath ?? sidecarPlaceOf(model);
}

async function save(session: Session, request: ExportRequest, answers: Answers): Promise<ExportOutcome> {
  const before = session.store.getState();
  session.store.setState({ outcome: { kind: 'saving' } });
  const reply = await saveOnServer(session, { answers, force: request.force ?? false });
  if (reply?.kind === 'saved')
    return { ...reply, kind: before.agent === 'waiting' ? 'sent' : 'saved', draft: before.draft };
  if (reply?.kind === 'would-lose') return { ...reply, request };

  // A command that waited ends once it has saved. Pressing again does not undo that.
  const { outcome } = before;
  if (!reply && (outcome.kind === 'saved' || outcome.kind === 'sent') && isExported(before))
    return { ...outcome, isDismissed: false };
  return { kind: 'not-saved', request, reason: reply?.reason };
}

async function deliver(session: Session, request: ExportRequest): Promise<ExportOutcome> {
  const { model, store } = session;
  const all = derive(model, store.getState().draft).answers;
  const answers = request.answersOnly ? { answers: all.answers } : all;
  const { body, problems } = validateResponse(model, answers);
  if (problems.length) return { kind: 'refused', request };
  const endsWait = request.via === 'save' && store.getState().agent === 'waiting';
  if (endsWait && !request.allowEmpty && !serializeBlocks(body).length) return { kind: 'empty', request };

  // Marked before it is sent, since a command that waits ends as soon as it has saved.
  edit(session, markExported(model, body));
  if (!import.meta.env.NO_SERVER && request.via === 'save') return save(session, request, answers);

  const done = {
    text: sidecarTextOf(model, body),
    path: sidecarPathOf(session),
    draft: store.getState().draft,
  };
  if (request.via === 'copy') return { kind: (await copyText(done.text)) ? 'copied' : 'not-copied', ...done };
  download(sidecarNameOf(model), done.text);
  return { kind: window.top === window ? 'downloaded' : 'framed', ...done };
}

/** Leaving a box ends its composition, so that a syllable still being composed reaches the draft. */
function commitComposition(): void {
  const box = document.activeElement;
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.blur();
  box.focus({ preventScroll: true });
}

/** Exports into place where there is a server, else as a download. It reads the store, so no widget need be hydrated. */
export async function exportDraft(session: Session, asked: Partial<ExportRequest> = {}): Promise<void> {
  const { store, server } = session;
  if (store.getState().outcome.kind === 'saving') return;
  commitComposition();
  const outcome = await deliver(session, { via: server ? 'save' : 'download', ...asked });
  flushSync(() => store.setState({ outcome }));
  // An outcome that asks something of the person takes the focus. The page never scrolls.
  if ('request' in outcome) document.getElementById(OUTCOME_ID)?.focus({ preventScroll: true });
}
