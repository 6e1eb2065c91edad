/** Short enough that typing stays smooth meanwhile. */
const SLICE_MS = 12;

export const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    // Unlike a timer, a message is not slowed down in a background tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** After the next frame. A background tab paints none, so there a timer ends the wait. */
export const nextPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

/** Does `work` for each item, and lets the browser take input and paint in between. */
export async function inSlices<T>(
  items: Iterable<T>,
  signal: AbortSignal,
  work: (item: T) => void,
): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  if (signal.aborted) return;
  for (const item of items) {
    work(item);
    if (performance.now() < deadline) continue;
    await nextTask();
    if (signal.aborted) return;
    deadline = performance.now() + SLICE_MS;
  }
}
