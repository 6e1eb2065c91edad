import { closestTo, type Reader } from './reader.js';
import { returnTo, show } from './scroll.js';

/** Shows the element with this id, as soon as it is in the page. */
export async function reveal({ complete, signal }: Reader, id: string): Promise<void> {
  if (!document.getElementById(id)) await complete;
  const element = document.getElementById(id);
  if (element && !signal.aborted) show(element);
}

export function targetIdOf(hash: string): string {
  return new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('id') ?? '';
}

/** Makes links within the page land on target, and Back return to the very link that was followed. */
export function followLinks(reader: Reader): void {
  const { signal } = reader;
  const departures = new Map<number, { link: HTMLElement; top: number }>();

  function onClick(event: MouseEvent): void {
    const clicked = closestTo<HTMLAnchorElement>(event.target, 'a[href^="#"]');
    if (!clicked || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closestTo(clicked, '#contents:popover-open')?.hidePopover();

    // A link in a preview goes with it; the way back is to the id that was previewed.
    const link =
      (closestTo(clicked, '#preview') && document.querySelector<HTMLElement>('[data-previewed]')) ?? clicked;
    // A link that stays on screen says nothing of where the reader was.
    const departure = closestTo(link, 'main') ? performance.timeOrigin + performance.now() : undefined;
    if (departure) departures.set(departure, { link, top: link.getBoundingClientRect().top });
    history.replaceState({ departure }, '');
    if (location.hash === clicked.hash) history.pushState(null, '', clicked.hash);
    else location.hash = clicked.hash;
    void reveal(reader, targetIdOf(clicked.hash));
  }

  function onArrival({ state }: PopStateEvent): void {
    const from = departures.get(state?.departure);
    // The browser restores its own idea of the position after this event.
    if (from?.link.isConnected) requestAnimationFrame(() => returnTo(from.link, from.top));
    else if (!state && location.hash) void reveal(reader, targetIdOf(location.hash));
  }

  document.addEventListener('click', onClick, { signal });
  addEventListener('popstate', onArrival, { signal });

  const id = targetIdOf(location.hash);
  const arrival = new AbortController();
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => arrival.abort(), { signal: arrival.signal });
  if (id) void reader.complete.then(() => (arrival.signal.aborted ? undefined : reveal(reader, id)));
}
