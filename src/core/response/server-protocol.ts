import type { Answers } from '../generated/answers.js';
import type { Sidecar } from '../sidecar/sidecar.js';
import type { Draft } from './draft/draft.js';

/** What a page that `final-report open` serves is told about its server. */
export interface ServerLink {
  /** Takes a POST of a `Draft` that holds only changes, and merges them into the draft on disk. */
  draftUrl: string;
  /** Takes a POST of a `SaveRequest`, and gives a `SaveReply` with any status. */
  saveUrl: string;
  /** Where the page asks for cited files, images and Mermaid. It ends with a slash. */
  projectUrl?: string;
  /** Where the server saves the sidecar, to show to the person. */
  sidecarPath: string;
  /** The draft on disk. */
  draft: Draft;
  /** The sidecar already there. */
  existing?: Sidecar;
  /** Why the draft or the sidecar on disk could not be loaded. */
  faults: string[];
}

export interface SaveRequest {
  /** Of the report that the page shows. */
  sha256: string;
  answers: Answers;
  /** The person has agreed to the loss. */
  force: boolean;
}

/** What replacing a sidecar would take away, so that the person must agree first. */
export type Loss = { kind: 'blocks'; headings: string[] } | { kind: 'unreadable' };

export type SaveReply =
  | { kind: 'saved'; path: string; text: string }
  | { kind: 'would-lose'; loss: Loss }
  | { kind: 'refused'; reason: string };
