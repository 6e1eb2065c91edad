import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { merge } from '../../../src/core/response/draft/draft.js';
import { beginOutage } from '../../../src/ui/live/outage.js';

const text = (value, at) => ({ 'C-001@a': { value: { value, at } } });

function afterTyping(...changes) {
  const store = createStore(() => ({ draft: text('Old', 1) }));
  const outage = beginOutage(store);
  for (const change of changes) store.setState(({ draft }) => ({ draft: merge(draft, change) }));
  return outage;
}

test("a page's own earlier keystrokes are not taken for another browser's text", () => {
  for (const onDisk of [text('Old', 1), text('hel', 2), text('hello', 3)])
    expect(afterTyping(text('hel', 2), text('hello', 3)).joinWith(onDisk)).toEqual({});
});

test('a text that was written apart is joined once, whichever browser reconnects first', () => {
  for (const at of [2, 4]) {
    const outage = afterTyping(text('Mine', 3));
    expect(outage.joinWith(text('Old', 1))).toEqual({});
    expect(outage.joinWith(text('Theirs', at))).toEqual({ 'C-001@a': { value: 'Theirs\n\nMine' } });
    expect(outage.joinWith(text('Theirs', at))).toEqual({});
    expect(outage.joinWith(text('Edited since', Date.now() + 1000))).toEqual({});
  }
  expect(afterTyping().joinWith(text('Theirs', 2))).toEqual({});
});
