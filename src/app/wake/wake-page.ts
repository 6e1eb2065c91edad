import { copyText } from '../../browser/clipboard.js';
import { download } from '../../browser/download.js';
import { keepShortcutsOn, readShortcutsOn } from '../../browser/preferences.js';
import { saveOnServer } from '../../browser/server-client.js';
import { labelLanguage } from '../../labels/label.js';
import { markCurrentSection } from '../../reader/contents.js';
import { wireCopyButtons } from '../../reader/copy-buttons.js';
import { followLinks, reveal } from '../../reader/links.js';
import { currentPassage, NOTABLE_ROW } from '../../reader/note-button.js';
import { homeOf } from '../../reader/note-marks.js';
import { passageOfRow } from '../../reader/passages.js';
import { previewRows } from '../../reader/previews.js';
import { unfoldForPrint } from '../../reader/print.js';
import { focusedQuestion, neighbourOf } from '../../reader/questions.js';
import type { Reader } from '../../reader/reader.js';
import { sideShown, textsOfRow } from '../../reader/row-text.js';
import { show } from '../../reader/scroll.js';
import { listenForShortcuts } from '../../reader/shortcuts.js';
import type { Draft } from '../../response/draft/draft.js';
import { sidecarNameOf } from '../../response/frontmatter.js';
import { DECISION } from '../../response/problem.js';
import { exportDraft } from '../../widgets/export/export-draft.js';
import { startNote } from '../../widgets/notes/note-actions.js';
import { derive } from '../../widgets/session/derive.js';
import { takeSidecar, tellFileFaults } from '../../widgets/session/load-sidecar.js';
import {
  createSession,
  languageShown,
  type Host,
  type PageConfig,
  type Session,
} from '../../widgets/session/session.js';
import { wakeIslands } from './islands.js';
import { keepDraft } from './keep-draft.js';
import { wakeNotes } from './wake-notes.js';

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

function questionWalker({ model, store }: Session, reader: Reader): Host['goToOpenQuestion'] {
  const order = model.questions.map(({ id }) => id);
  let latest: string | undefined;
  document.addEventListener('focusin', () => (latest = focusedQuestion()?.id ?? latest), {
    signal: reader.signal,
  });
  return (step) => {
    const { waiting, decided } = derive(model, store.getState().draft).progress;
    const afterwards = model.decision && !decided ? DECISION : 'export';
    void reveal(reader, neighbourOf(order, waiting, latest, step) ?? afterwards);
  };
}

function wakeShortcuts(session: Session, reader: Reader, host: Host): void {
  const { model, store } = session;
  store.setState({ shortcutsOn: readShortcutsOn() });
  store.subscribe(
    (now, before) => now.shortcutsOn !== before.shortcutsOn && keepShortcutsOn(now.shortcutsOn),
  );

  function addNote(): void {
    const passage = currentPassage();
    if (passage) startNote(session, passage);
    else host.reveal('notes');
  }
  listenForShortcuts(reader, {
    areOn: () => store.getState().shortcutsOn,
    goToOpenQuestion: host.goToOpenQuestion,
    addNote: model.decision && addNote,
    exportDraft: () => void exportDraft(session),
    showHelp: () => store.setState({ helpOpen: true }),
  });
}

function followLanguage(session: Session): void {
  const { store } = session;
  function apply(): void {
    const root = document.documentElement;
    root.lang = languageShown(session, store.getState());
    root.dataset.show = store.getState().showSource ? 'source' : 'reading';
  }
  if (session.opensReports) apply();
  store.subscribe((now, before) => now.showSource !== before.showSource && apply());
}

function loadExistingSidecar(session: Session): void {
  const existing = session.server?.existing;
  if (existing && 'faults' in existing) tellFileFaults(session, existing.faults);
  else if (existing) takeSidecar(session, sidecarNameOf(session.model), existing.sidecar, false);
}

/** Brings the static HTML of a report to life, in the SPA and in a rendered file alike. */
export function wakePage(
  config: PageConfig,
  { place, signal, complete, openFiles, draft = {} }: Surroundings,
): AwakePage {
  const session = createSession(config);
  const { server, store } = session;
  store.setState({ draft });
  const reader: Reader = {
    signal,
    complete,
    words: (label) => label[labelLanguage(languageShown(session, store.getState()))],
  };

  const host: Host = {
    keep: keepDraft(session, place, signal),
    download,
    copy: copyText,
    save: async (request) => server && saveOnServer(server, request),
    openFiles,
    reveal: (id) => void reveal(reader, id),
    revealPassage(passage) {
      const home = homeOf(passage);
      if (home) show(home.querySelector('mark') ?? home);
    },
    goToOpenQuestion: questionWalker(session, reader),
    textOfRow: (id) => textsOfRow(id, sideShown()).join(' · '),
    rowIds: () => [...document.querySelectorAll(NOTABLE_ROW)].map(({ id }) => id),
    passageOfRow,
  };
  session.host = host;

  loadExistingSidecar(session);
  followLanguage(session);
  wakeShortcuts(session, reader, host);
  if (session.model.decision) wakeNotes(session, reader);
  for (const behaviour of [followLinks, previewRows, markCurrentSection, wireCopyButtons, unfoldForPrint])
    behaviour(reader);

  const takeIn = wakeIslands(session, signal);
  takeIn(document);
  return { session, takeIn };
}
