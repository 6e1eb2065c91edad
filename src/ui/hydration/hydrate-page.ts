import { labelLanguage } from '../../core/labels/label.js';
import { connectChanges } from '../changes/walk-changes.js';
import { connectCode } from '../code/connect-code.js';
import { wireCopyButtons } from '../code/copy-buttons.js';
import { connectNavigation } from '../navigation/connect-navigation.js';
import type { PageContext } from '../navigation/page-context.js';
import type { Draft } from '../../core/response/draft/draft.js';
import { sidecarNameOf } from '../../core/response/frontmatter.js';
import { loadSidecarIntoDraft, showFileErrors } from '../store/load-sidecar.js';
import { createSession, languageShown, type Host, type PageConfig, type Session } from '../store/session.js';
import { reveal } from '../navigation/links.js';
import { onEdit } from '../store/edit.js';
import { ignoreComposingEscape, ignoreDoubleClicks } from './guards.js';
import { hydrateIslands } from './islands.js';
import { keepDraft } from '../storage/keep-draft.js';
import { connectLanguageSwitch } from './language-switch.js';
import { connectNotes } from '../notes/connect-notes.js';
import { connectShortcuts } from './shortcuts.js';

export interface Surroundings extends Pick<PageContext, 'signal' | 'complete'>, Omit<Host, 'reveal'> {
  /** Where the report lies, as far as the page can know. */
  place: string;
  /** What this window already holds of the report's draft. */
  draft?: Draft;
}

export interface HydratedPage {
  session: Session;
  /** Registers the widgets under a node that has just arrived. */
  registerWidgets: (under: ParentNode) => void;
}

function loadExistingSidecar(session: Session): void {
  const { existing, faults } = session.server ?? {};
  if (existing) loadSidecarIntoDraft(session, sidecarNameOf(session.model), existing, false);
  if (faults?.length) showFileErrors(session, faults);
}

/** Makes the static HTML of a report interactive, in the SPA and in a rendered file alike. */
export function hydratePage(
  config: PageConfig,
  { place, signal, complete, draft = {}, ...host }: Surroundings,
): HydratedPage {
  const context: PageContext = {
    signal,
    complete,
    language: () => labelLanguage(languageShown(session, session.store.getState())),
  };
  const session = createSession(config, { ...host, reveal: (id) => void reveal(context, id) });
  session.store.setState({ draft });
  onEdit(session, keepDraft(session, place, signal));

  loadExistingSidecar(session);
  ignoreComposingEscape(context);
  ignoreDoubleClicks(context);
  connectLanguageSwitch(session, context);
  connectShortcuts(session, context);
  if (session.model.decision) connectNotes(session, context);
  connectNavigation(context);
  wireCopyButtons(context);
  connectCode(context, config.server?.projectUrl);
  connectChanges(context);

  const registerWidgets = hydrateIslands(session, signal);
  registerWidgets(document);
  return { session, registerWidgets };
}
