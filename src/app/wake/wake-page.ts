import { labelLanguage } from '../../labels/label.js';
import { markCurrentSection } from '../../reader/contents.js';
import { wireCopyButtons } from '../../reader/copy-buttons.js';
import { followLinks, keepPlace } from '../../reader/history.js';
import { previewRows } from '../../reader/previews.js';
import { unfoldForPrint } from '../../reader/print.js';
import type { Reader } from '../../reader/reader.js';
import type { Draft } from '../../response/draft/draft.js';
import { sidecarNameOf } from '../../response/frontmatter.js';
import { takeSidecar, tellFileFaults } from '../../widgets/session/load-sidecar.js';
import {
  createSession,
  languageShown,
  type Host,
  type PageConfig,
  type Session,
} from '../../widgets/session/session.js';
import { hostOf } from './host.js';
import { wakeIslands } from './islands.js';
import { keepDraft } from './keep-draft.js';
import { wakeLanguage } from './wake-language.js';
import { wakeNotes } from './wake-notes.js';
import { wakeShortcuts } from './wake-shortcuts.js';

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
