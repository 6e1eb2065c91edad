import type { Answers } from '../../../core/generated/answers.js';
import { markExported } from '../../../core/response/draft/from-sidecar.js';
import { frontmatterOf, sidecarNameOf, sidecarPlaceOf } from '../../../core/response/frontmatter.js';
import type { ResponseModel } from '../../../core/response/model.js';
import { validateResponse } from '../../../core/response/validate.js';
import { serializeSidecar } from '../../../core/sidecar/serialize.js';
import type { SidecarBody } from '../../../core/sidecar/sidecar.js';
import { copyText } from '../../browser/clipboard.js';
import { download } from '../../browser/download.js';
import { saveOnServer } from '../../live/save.js';
import { derive } from '../../store/derive.js';
import { edit } from '../../store/edit.js';
import type { Session } from '../../store/session.js';
import type { ExportRequest, ExportOutcome } from './outcome.js';

export const OUTCOME_ID = 'export-outcome';

export function sidecarTextOf(model: ResponseModel, body: SidecarBody): string {
  return serializeSidecar({ frontmatter: frontmatterOf(model, new Date()), ...body });
}

async function deliver(session: Session, request: ExportRequest, answers: Answers): Promise<ExportOutcome> {
  const { model, store, server } = session;
  const { body, problems } = validateResponse(model, answers);
  if (problems.length) return { kind: 'refused', request };

  // Marked before it is sent, since `open --wait` ends as soon as it has saved.
  edit(session, markExported(model, body));
  const { draft } = store.getState();

  if (request.via === 'save') {
    store.setState({ outcome: { kind: 'saving' } });
    const reply = await saveOnServer(session, { answers, force: request.force ?? false });
    if (reply?.kind === 'saved') return { ...reply, draft };
    return reply?.kind === 'would-lose'
      ? { ...reply, request }
      : { kind: 'not-saved', request, reason: reply?.reason };
  }

  const done = {
    text: sidecarTextOf(model, body),
    path: server?.sidecarPath ?? sidecarPlaceOf(model),
    draft,
  };
  if (request.via === 'copy') return { kind: (await copyText(done.text)) ? 'copied' : 'not-copied', ...done };
  download(sidecarNameOf(model), done.text);
  return { kind: 'downloaded', ...done };
}

/** Export: into place where there is a server, else as a download. It reads the store, so no widget need be awake. */
export async function exportDraft(session: Session, asked: Partial<ExportRequest> = {}): Promise<void> {
  const { model, store, host, server } = session;
  if (store.getState().outcome.kind === 'saving') return;
  // Leaving a box ends its composition, so that a syllable still being composed reaches the draft.
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();

  const request: ExportRequest = { via: server ? 'save' : 'download', ...asked };
  const { answers } = derive(model, store.getState().draft);
  const outcome = await deliver(
    session,
    request,
    request.answersOnly ? { answers: answers.answers } : answers,
  );
  store.setState({ outcome });
  host.reveal(OUTCOME_ID);
}
