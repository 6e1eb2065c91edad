import type { PageContext } from './page-context.js';
import { show } from './scroll.js';

/** Shows the element with this id, as soon as it is in the page. */
export async function reveal({ complete, signal }: PageContext, id: string): Promise<void> {
  if (!document.getElementById(id)) await complete;
  const element = document.getElementById(id);
  if (element && !signal.aborted) show(element);
}

/** Unlike `decodeURIComponent`, this takes a stray `%` too. */
export function targetIdOf(hash: string): string {
  return new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('id') ?? '';
}
