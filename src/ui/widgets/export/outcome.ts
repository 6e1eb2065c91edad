import type { Loss } from '../../../core/judge/loss.js';
import type { Draft } from '../../../core/response/draft/draft.js';

export interface ExportRequest {
  via: 'save' | 'download' | 'copy';
  /** Leaves the decision out; it stays in the draft. */
  answersOnly?: boolean;
  /** The person has agreed to replace the sidecar that is there. */
  force?: boolean;
  /** The person has agreed to end an agent's wait with nothing. */
  allowEmpty?: boolean;
}

/** `sent` is saved for an agent that waited. `framed` is a download from a frame, which may have blocked it unseen. */
export type Delivery = 'saved' | 'sent' | 'downloaded' | 'framed' | 'copied' | 'not-copied';

/** How the latest export went. */
export type ExportOutcome =
  | { kind: 'none' }
  | { kind: 'saving' }
  | { kind: 'refused' | 'empty'; request: ExportRequest }
  | { kind: 'would-lose'; request: ExportRequest; loss: Loss }
  /** Without a `reason`, the server did not answer. */
  | { kind: 'not-saved'; request: ExportRequest; reason?: string }
  | { kind: Delivery; text: string; path: string; draft: Draft; isDismissed?: boolean };
