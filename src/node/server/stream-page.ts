import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long rendering may keep the server from other requests, such as a draft to be kept. */
const SLICE_MS = 15;

/** Groups a page's pieces into the head, the first screen, which ends at the piece `firstScreenEnd`, and slices of the rest. */
export function* chunksOf(pieces: Iterable<string>, firstScreenEnd: string): Generator<string> {
  let chunk = '';
  // The head is the first piece. It goes out alone, so that the browser reads the style while the body is rendered.
  let deadline = 0;
  let isFirstScreen = true;
  for (const piece of pieces) {
    chunk += piece;
    if (piece === firstScreenEnd) isFirstScreen = false;
    else if (performance.now() < deadline) continue;
    yield chunk;
    chunk = '';
    deadline = isFirstScreen ? Infinity : performance.now() + SLICE_MS;
  }
  yield chunk;
}

/**
 * Renders each chunk when the browser has taken the one before, with other requests in between. `start` is called
 * once the headers have left, so the browser sets up its page while the renderer loads.
 */
export function streamPage(start: () => Promise<Iterator<string>>): ReadableStream<Uint8Array> {
  let chunks: Iterator<string> | undefined;
  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    await nextTurn();
    chunks ??= await start();
    const { done, value } = chunks.next();
    if (done) controller.close();
    else controller.enqueue(Buffer.from(value));
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
