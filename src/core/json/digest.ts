import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** Gives SHA-256 as lowercase hex. */
export type Digest = (bytes: Uint8Array) => string;

/** Works everywhere; `crypto.subtle` is missing on a page served over plain HTTP. */
export const sha256Hex: Digest = (bytes) => bytesToHex(sha256(bytes));
