import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Label } from '../../core/labels/label.js';
import type { Draft, Passage } from '../../core/response/draft/draft.js';
import type { ResponseModel } from '../../core/response/model.js';
import type { SaveReply, SaveRequest, ServerLink } from '../../core/response/server-protocol.js';
import type { ExportOutcome } from '../widgets/export/outcome.js';

/** The id of the element in which a rendered page holds its `PageConfig`. */
export const CONFIG_ID = 'page-config';

/** What the widgets know of their page. A rendered page embeds it as JSON. */
export interface PageConfig {
  model: ResponseModel;
  languages: { reading: string; source: string };
  /** The page holds both languages, and the reader can switch. */
  translated: boolean;
  /** The page can open other reports: it is the SPA. */
  opensReports?: boolean;
  /** The index of the task's runs, when the page is one of a folder. */
  indexHref?: string;
  server?: ServerLink;
}

/** What the widgets ask of the browser around them. */
export interface Host {
  keep: (changes: Draft) => void;
  download: (name: string, text: string) => void;
  copy: (text: string) => Promise<boolean>;
  /** Gives nothing when the server does not answer. */
  save: (request: SaveRequest) => Promise<SaveReply | undefined>;
  openFiles: (files: File[], as?: 'previous') => void;
  /** Scrolls to the element with this id, unfolding what hides it, and focuses it. */
  reveal: (id: string) => void;
  revealPassage: (passage: Passage) => void;
  goToOpenQuestion: (step: 1 | -1) => void;
  /** A row's text, as the page shows it. */
  textOfRow: (id: string) => string;
  /** The rows of the report that a note can be about. */
  rowIds: () => string[];
  passageOfRow: (id: string) => Passage;
}

export interface Message {
  tone: 'info' | 'warn' | 'bad';
  label: Label;
  details?: string[];
  action?: { label: Label; run: () => void };
}

export interface PageState {
  draft: Draft;
  keeping: 'untouched' | 'kept' | 'not-kept';
  /** The server did not take the latest change, so only this browser has it. */
  missingOnDisk?: boolean;
  outcome: ExportOutcome;
  showSource: boolean;
  shortcutsOn: boolean;
  helpOpen: boolean;
  message?: Message;
  /** Each discard can be undone, the latest first. */
  discarded: Draft[];
  /** The id of the note in the editor. */
  editingNote?: string;
}

export interface Session extends PageConfig {
  store: StoreApi<PageState>;
  /** Absent while the page is rendered to HTML, where no handler runs. */
  host?: Host;
}

/** A session starts blank, as the HTML was rendered; the draft is loaded into it afterwards. */
export function createSession(config: PageConfig): Session {
  const store = createStore<PageState>(() => ({
    draft: {},
    keeping: 'untouched',
    outcome: { kind: 'none' },
    showSource: false,
    shortcutsOn: true,
    helpOpen: false,
    discarded: [],
  }));
  return { ...config, store };
}

export function languageShown({ languages }: PageConfig, { showSource }: PageState): string {
  return showSource ? languages.source : languages.reading;
}

/** Whether the draft, as it is now, has left the page. */
export function isExported({ outcome, draft }: PageState): boolean {
  return 'draft' in outcome && outcome.draft === draft && outcome.kind !== 'not-copied';
}
