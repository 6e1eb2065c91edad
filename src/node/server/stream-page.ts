import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';

/** How long rendering may keep the server from other requests, such as a draft to be kept. */
const SLICE_MS = 15;

/** Without a pause, the script arrives before the first screen has been painted, and holds that paint up. */
const FIRST_PAINT_MS = 40;

/** Groups a page's pieces into the head, the first screen, which ends at the piece `firstScreenEnd`, and slices of the rest. */
export async function* chunksOf(pieces: Iterable<string>, firstScreenEnd: string): AsyncIterable<string> {
  let chunk = '';
  // The head is the first piece. It goes out alone, so that the browser reads the style while the body is rendered.
  let deadline = 0;
  let isFirstScreen = true;
  for (const piece of pieces) {
    chunk += piece;
    if (piece === firstScreenEnd) isFirstScreen = false;
    else if (performance.now() < deadline) continue;
    yield chunk;
    await (piece === firstScreenEnd ? delay(FIRST_PAINT_MS) : nextTurn());
    chunk = '';
    deadline = isFirstScreen ? Infinity : performance.now() + SLICE_MS;
  }
  yield chunk;
}
