import { confirmHeld } from '../../src/core/response/draft/held.js';
import { responseModelOf } from '../../src/core/response/model.js';
import { respond } from '../../src/core/response/respond.js';
import { derive } from '../../src/ui/store/derive.js';
import { edit } from '../../src/ui/store/edit.js';
import { createSession } from '../../src/ui/store/session.js';
import { caseRecord, reportOf } from './reports.js';

/** The model of one of the small reports, after `change` has been made to its record. */
export function caseModel(name, change = (record) => record) {
  const record = caseRecord(name);
  change(record);
  return responseModelOf(reportOf(record));
}

/** A page's state without a page. */
export function sessionOn(model, draft = {}) {
  const session = createSession({ model, languages: { reading: 'en', source: 'en' }, translated: false });
  session.store.setState({ draft });
  return session;
}

export const draftIn = ({ store }) => store.getState().draft;

export const derivedIn = (session) => derive(session.model, draftIn(session));

export function confirm(session, held) {
  edit(session, confirmHeld(session.model, draftIn(session), held, Date.now()));
}

export function sidecarFor(model, answers) {
  const response = respond(model, answers, new Date(0));
  if (!response.ok) throw new Error(JSON.stringify(response.issues));
  return response.value.sidecar;
}
