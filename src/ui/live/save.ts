import type { SaveReply, SaveRequest } from '../../core/response/server-protocol.js';
import type { Session } from '../store/session.js';
import { post } from './requests.js';

/** Saves the response through the page's server. Gives nothing when that does not answer. */
export async function saveOnServer(
  session: Session,
  { answers, force }: Pick<SaveRequest, 'answers' | 'force'>,
): Promise<SaveReply | undefined> {
  const { server, model, store } = session;
  if (!server) return undefined;
  // The person agrees to replace the sidecar that they were asked about, and no later one.
  const { savedVersion = server.version, askedVersion = savedVersion } = store.getState();
  const request: SaveRequest = {
    sha256: model.sha256,
    answers,
    force,
    expected: force ? askedVersion : savedVersion,
  };
  try {
    const reply = JSON.parse((await post(server.saveUrl, request)).text) as SaveReply;
    if (reply.kind === 'would-lose') store.setState({ askedVersion: reply.version });
    if (reply.kind === 'saved')
      store.setState({ savedVersion: reply.version, askedVersion: undefined, agent: undefined });
    return reply;
  } catch {
    return undefined;
  }
}
