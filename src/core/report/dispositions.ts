import type { OptionalDisposition } from '../generated/report.js';

export type Disposition = Exclude<OptionalDisposition, '' | null>;

/** The dispositions with which a person lets the work go on. */
export function letsWorkProceed(disposition: Disposition): boolean {
  return disposition === 'answer' || disposition === 'select' || disposition === 'accept-risk';
}

export function dispositionOf(row: { disposition?: OptionalDisposition }): Disposition {
  return row.disposition || 'answer';
}
