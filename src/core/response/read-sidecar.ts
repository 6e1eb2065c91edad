import { fault, refuse, type Origin, type Result } from '../json/issue.js';
import { decodeText } from '../json/read-text.js';
import { parseSidecar } from '../sidecar/parse.js';
import type { Sidecar } from '../sidecar/sidecar.js';

/** Far beyond anything typed, and small enough to read line by line at once. */
export const MAX_SIDECAR_BYTES = 8 * 1024 * 1024;

export function userOrigin(artifactPath: string): Origin {
  return { owner: 'user', artifactPath };
}

export function loadSidecar(bytes: Uint8Array, path: string): Result<Sidecar> {
  const origin = userOrigin(path);
  if (bytes.length > MAX_SIDECAR_BYTES)
    return refuse(origin, '', 'is larger than the limit of 8 MB for a sidecar');
  const text = decodeText(bytes, origin);
  if (!text.ok) return text;
  const parsed = parseSidecar(text.value);
  if (parsed.ok) return { ok: true, value: parsed.sidecar };
  return {
    ok: false,
    issues: parsed.faults.map(({ line, reason }) => fault(origin, '', `line ${line}: ${reason}`)),
  };
}
