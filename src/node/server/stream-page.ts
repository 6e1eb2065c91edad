import { setImmediate as nextTurn } from 'node:timers/promises';
import { FIRST_SCREEN_END } from '../../ui/page/render-html.js';

/** How long rendering may keep the server from other requests, such as a draft to be kept. */
const SLICE_MS = 15;

function* chunksOf(pieces: Iterable<string>): Iterable<string> {
  let chunk = '';
  // The head is the first piece. It goes out alone, so that the browser reads the style while the body is rendered.
  let deadline = 0;
  let isFirstScreen = true;
  for (const piece of pieces) {
    chunk += piece;
    if (piece === FIRST_SCREEN_END) isFirstScreen = false;
    else if (performance.now() < deadline) continue;
    yield chunk;
    chunk = '';
    deadline = isFirstScreen ? Infinity : performance.now() + SLICE_MS;
  }
  yield chunk;
}

/** Renders a page as the browser takes it: the head, then the first screen, then the rest in slices. */
export function streamPage(pieces: Iterable<string>): ReadableStream<Uint8Array> {
  const chunks = chunksOf(pieces)[Symbol.iterator]();
  return new ReadableStream(
    {
      async pull(controller) {
        await nextTurn();
        const { done, value } = chunks.next();
        if (done) controller.close();
        else controller.enqueue(Buffer.from(value));
      },
    },
    { highWaterMark: 0 },
  );
}
