import type { Answers } from '../generated/answers.js';
import { sha256Hex, type Digest } from '../json/digest.js';
import type { Loss } from '../judge/loss.js';
import type { Sidecar } from '../sidecar/sidecar.js';
import type { Draft } from './draft/draft.js';
import type { LastExport } from './draft/unsent.js';

/** The draft of a plan's previous round. What was typed after its server had ended is only in the browser's storage. */
export interface EarlierDraft {
  place: string;
  lastExport: LastExport;
}

/** What a served page is told about its server. */
export interface ServerLink {
  /** Takes a POST of a `Draft` that holds only changes, and merges them into the draft on disk. */
  draftUrl: string;
  /** Takes a POST of a `SaveRequest`, and gives a `SaveReply` with any status. */
  saveUrl: string;
  /** Gives a `Status`. With `&after=<tag>`, the reply waits for a while for the status to change. */
  statusUrl: string;
  /** Where the page asks for cited files, images and Mermaid. It ends with a slash. */
  projectUrl: string;
  /** Where the server saves the sidecar, to show to the person. */
  sidecarPath: string;
  /** Tells this report's draft from all others in the browser's storage. */
  place: string;
  /** The draft on disk. */
  draft: Draft;
  earlierDraft?: EarlierDraft;
  /** The sidecar already there. */
  existing?: Sidecar;
  /** The questions that this sidecar answers, by id, where the report has changed them since. */
  answeredWording: Record<string, string>;
  /** The hash of that sidecar's file, or `null` if there is none. */
  version: string | null;
  /** Why the draft or the sidecar on disk could not be loaded. */
  faults: string[];
  /** An agent waits for the next export. */
  waiting: boolean;
}

/** What can change while a page is open. */
export interface Status extends Pick<ServerLink, 'waiting'> {
  /** Differs whenever the rest may differ. */
  tag: string;
  /** The report on disk is no longer the one that the page shows. */
  outdated: boolean;
  /** The draft on disk, which other browsers change too. Absent if the server does not know where it lies. */
  draft?: Draft;
}

export interface SaveRequest {
  /** Of the report that the page shows. */
  sha256: string;
  answers: Answers;
  /** The `version` of the sidecar that the page last saw. No other one is replaced. */
  expected: string | null;
  /** The person has agreed to the loss. */
  force: boolean;
}

export type SaveReply =
  | { kind: 'saved'; path: string; text: string; version: string }
  | { kind: 'would-lose'; loss: Loss; version: string }
  | { kind: 'refused'; reason: string };

/** The only path outside the token. A random nonce follows it, and the reply is `proofOf` that nonce. */
export const PROOF_PATH = '/proof/';

/**
 * While the server is stopped, any program can take its port. So before a page sends its token or its draft
 * again, whatever listens must show that it knows the token already.
 */
export function proofOf(token: string, nonce: string, digest: Digest = sha256Hex): string {
  return digest(new TextEncoder().encode(`${nonce}:${token}`));
}
