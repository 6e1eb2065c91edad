import { labelLanguage } from '../../core/labels/label.js';
import { markCurrentSection } from '../navigation/contents.js';
import { wireCopyButtons } from '../code/copy-buttons.js';
import { followLinks, keepPlace } from '../navigation/history.js';
import { previewRows } from '../navigation/previews.js';
import { unfoldForPrint } from '../navigation/print.js';
import type { Reader } from '../navigation/page-context.js';
import type { Draft } from '../../core/response/draft/draft.js';
import { sidecarNameOf } from '../../core/response/frontmatter.js';
import { takeSidecar, tellFileFaults } from '../store/load-sidecar.js';
import { createSession, languageShown, type Host, type PageConfig, type Session } from '../store/session.js';
import { hostOf } from './host.js';
import { wakeIslands } from './islands.js';
import { keepDraft } from '../storage/keep-draft.js';
import { wakeLanguage } from './language-switch.js';
import { wakeNotes } from '../notes/connect-notes.js';
import { wakeShortcuts } from './shortcuts.js';

const BEHAVIOURS = [keepPlace, followLinks, previewRows, markCurrentSection, wireCopyButtons, unfoldForPrint];

export interface Surroundings extends Pick<Reader, 'signal' | 'complete'>, Pick<Host, 'openFiles'> {
  /** Where the report lies, as far as the page can know. */
  place: string;
  /** What this window already holds of the report's draft. */
  draft?: Draft;
}

export interface AwakePage {
  session: Session;
  /** Takes in the widgets under a node that has just arrived. */
  takeIn: (under: ParentNode) => void;
}

function loadExistingSidecar(session: Session): void {
  const { existing, faults } = session.server ?? {};
  if (existing) takeSidecar(session, sidecarNameOf(session.model), existing, false);
  if (faults?.length) tellFileFaults(session, faults);
}

/** Brings the static HTML of a report to life, in the SPA and in a rendered file alike. */
export function wakePage(
  config: PageConfig,
  { place, signal, complete, openFiles, draft = {} }: Surroundings,
): AwakePage {
  const session = createSession(config);
  const { store } = session;
  store.setState({ draft });
  const reader: Reader = {
    signal,
    complete,
    language: () => labelLanguage(languageShown(session, store.getState())),
  };

  const host = hostOf(session, reader, { keep: keepDraft(session, place, signal), openFiles });
  session.host = host;

  loadExistingSidecar(session);
  wakeLanguage(session, reader);
  wakeShortcuts(session, reader, host);
  if (session.model.decision) wakeNotes(session, reader);
  for (const behaviour of BEHAVIOURS) behaviour(reader);

  const takeIn = wakeIslands(session, signal);
  takeIn(document);
  return { session, takeIn };
}
