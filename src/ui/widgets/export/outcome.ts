import type { Draft } from '../../../core/response/draft/draft.js';
import type { Loss } from '../../../core/response/server-protocol.js';

export interface ExportRequest {
  via: 'save' | 'download' | 'copy';
  /** Leaves the decision out; it stays in the draft. */
  answersOnly?: boolean;
  force?: boolean;
}

/** How the latest export went. */
export type ExportOutcome =
  | { kind: 'none' }
  | { kind: 'saving' }
  | { kind: 'refused'; request: ExportRequest }
  | { kind: 'would-lose'; request: ExportRequest; loss: Loss }
  /** Without a `reason`, the server did not answer. */
  | { kind: 'not-saved'; request: ExportRequest; reason?: string }
  | { kind: 'saved' | 'downloaded' | 'copied' | 'not-copied'; text: string; path: string; draft: Draft };
