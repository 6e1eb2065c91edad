import { labelLanguage } from '../../core/labels/label.js';
import { markCurrentSection } from '../navigation/contents.js';
import { wireCopyButtons } from '../code/copy-buttons.js';
import { followLinks, keepPlace } from '../navigation/history.js';
import { previewRows } from '../navigation/previews.js';
import { unfoldForPrint } from '../navigation/print.js';
import type { PageContext } from '../navigation/page-context.js';
import type { Draft } from '../../core/response/draft/draft.js';
import { sidecarNameOf } from '../../core/response/frontmatter.js';
import { loadSidecarIntoDraft, showFileErrors } from '../store/load-sidecar.js';
import { createSession, languageShown, type Host, type PageConfig, type Session } from '../store/session.js';
import { hostOf } from './host.js';
import { hydrateIslands } from './islands.js';
import { keepDraft } from '../storage/keep-draft.js';
import { connectLanguageSwitch } from './language-switch.js';
import { connectNotes } from '../notes/connect-notes.js';
import { connectShortcuts } from './shortcuts.js';

const BEHAVIOURS = [keepPlace, followLinks, previewRows, markCurrentSection, wireCopyButtons, unfoldForPrint];

export interface Surroundings extends Pick<PageContext, 'signal' | 'complete'>, Pick<Host, 'openFiles'> {
  /** Where the report lies, as far as the page can know. */
  place: string;
  /** What this window already holds of the report's draft. */
  draft?: Draft;
}

export interface HydratedPage {
  session: Session;
  /** Takes in the widgets under a node that has just arrived. */
  registerWidgets: (under: ParentNode) => void;
}

function loadExistingSidecar(session: Session): void {
  const { existing, faults } = session.server ?? {};
  if (existing) loadSidecarIntoDraft(session, sidecarNameOf(session.model), existing, false);
  if (faults?.length) showFileErrors(session, faults);
}

/** Brings the static HTML of a report to life, in the SPA and in a rendered file alike. */
export function hydratePage(
  config: PageConfig,
  { place, signal, complete, openFiles, draft = {} }: Surroundings,
): HydratedPage {
  const session = createSession(config);
  const { store } = session;
  store.setState({ draft });
  const context: PageContext = {
    signal,
    complete,
    language: () => labelLanguage(languageShown(session, store.getState())),
  };

  const host = hostOf(session, context, { keep: keepDraft(session, place, signal), openFiles });
  session.host = host;

  loadExistingSidecar(session);
  connectLanguageSwitch(session, context);
  connectShortcuts(session, context, host);
  if (session.model.decision) connectNotes(session, context);
  for (const behaviour of BEHAVIOURS) behaviour(context);

  const registerWidgets = hydrateIslands(session, signal);
  registerWidgets(document);
  return { session, registerWidgets };
}
