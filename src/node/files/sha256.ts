import { createHash } from 'node:crypto';

export function sha256Of(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Enough of a hash to tell files apart in a name. */
export const shortHash = (bytes: Uint8Array | string): string => sha256Of(bytes).slice(0, 12);
