import { serializeBlocks } from '../sidecar/serialize.js';
import type { Sidecar, SidecarBody } from '../sidecar/sidecar.js';

/** What replacing a sidecar would take away, so that the person must agree first. */
export type Loss =
  /** The new response lacks these blocks of the one that is there. */
  | { kind: 'blocks'; headings: string[] }
  | { kind: 'unreadable' }
  /** This response was saved after the page was loaded. */
  | { kind: 'unseen'; sidecar: Sidecar };

const headingsOf = (body: SidecarBody): string[] => serializeBlocks(body).map(({ heading }) => heading);

export function lostBlocks(old: SidecarBody, next: SidecarBody): Loss | undefined {
  const staying = new Set(headingsOf(next));
  const headings = headingsOf(old).filter((heading) => !staying.has(heading));
  return headings.length ? { kind: 'blocks', headings } : undefined;
}
