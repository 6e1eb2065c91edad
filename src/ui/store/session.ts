import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Label } from '../../core/labels/label.js';
import type { Draft } from '../../core/response/draft/draft.js';
import { hasSameContent } from '../../core/response/draft/entries.js';
import type { ResponseModel } from '../../core/response/model.js';
import type { ServerLink } from '../../core/response/server-protocol.js';
import type { LiveState } from '../live/state.js';
import type { Overview } from '../widgets/overview/overview.js';
import type { ExportOutcome } from '../widgets/export/outcome.js';

/** The id of the element in which a rendered page holds its `PageConfig`. */
export const CONFIG_ID = 'page-config';

/** What the widgets know of their page. A rendered page embeds it as JSON. */
export interface PageConfig {
  model: ResponseModel;
  overview: Overview;
  languages: { reading: string; source: string };
  /** The page holds both languages, and the reader can switch. */
  translated: boolean;
  /** The page can open other reports: it is the SPA. */
  opensReports?: boolean;
  /** The index of the task's runs, when the page is one of a folder. */
  indexHref?: string;
  server?: ServerLink;
}

/** What only the page around the widgets can do for them. */
export interface Host {
  /** Scrolls to the element with this id, unfolding what hides it, and focuses it. */
  reveal: (id: string) => void;
  openFiles: (files: File[], as?: 'previous') => void;
}

/** No handler runs while the page is rendered to HTML. */
const NO_HOST: Host = { reveal: () => undefined, openFiles: () => undefined };

export interface Message {
  tone: 'info' | 'warn' | 'bad';
  label: Label;
  details?: string[];
  action?: { label: Label; run: () => void };
}

export interface PageState extends LiveState {
  draft: Draft;
  /** The latest change that this page made to the draft, for storage to keep. */
  lastEdit?: Draft;
  keeping: 'untouched' | 'kept' | 'not-kept';
  outcome: ExportOutcome;
  showSource: boolean;
  shortcutsOn: boolean;
  helpOpen: boolean;
  /** The toolbar's panel with the verdict is open. */
  verdictOpen: boolean;
  /** The question that last had the focus. */
  visitedQuestion?: string;
  message?: Message;
  /** Each discard can be undone, the latest first. */
  discarded: Draft[];
}

export interface Session extends PageConfig {
  store: StoreApi<PageState>;
  host: Host;
}

/** A session starts blank, as the HTML was rendered; the draft is loaded into it afterwards. */
export function createSession(config: PageConfig, host = NO_HOST): Session {
  const store = createStore<PageState>(() => ({
    draft: {},
    keeping: 'untouched',
    outcome: { kind: 'none' },
    showSource: false,
    shortcutsOn: true,
    helpOpen: false,
    verdictOpen: false,
    discarded: [],
  }));
  return { ...config, store, host };
}

export function languageShown({ languages }: PageConfig, { showSource }: PageState): string {
  return showSource ? languages.source : languages.reading;
}

/** Whether the draft, as it is now, has left the page. */
export function isExported({ outcome, draft }: PageState): boolean {
  return (
    'draft' in outcome &&
    outcome.kind !== 'not-copied' &&
    outcome.kind !== 'framed' &&
    hasSameContent(outcome.draft, draft)
  );
}

export function hasChangedSinceExport({ outcome, draft }: PageState): boolean {
  return 'draft' in outcome && !hasSameContent(outcome.draft, draft);
}
