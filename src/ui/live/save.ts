import type { SaveReply, SaveRequest } from '../../core/response/server-protocol.js';
import { saveOnServer as send } from '../storage/server-client.js';
import type { Session } from '../store/session.js';

/** Saves the response through the page's server. Gives nothing when that does not answer. */
export async function saveOnServer(
  { server, model }: Session,
  request: Pick<SaveRequest, 'answers' | 'force'>,
): Promise<SaveReply | undefined> {
  return server && send(server, { ...request, sha256: model.sha256 });
}
