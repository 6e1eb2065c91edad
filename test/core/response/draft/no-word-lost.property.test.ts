import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { fieldsOf } from '../../../../src/core/response/draft/draft.js';
import { entryNameOf } from '../../../../src/core/response/draft/entry-name.js';
import { discard, setControl, undoDiscard } from '../../../../src/ui/store/edit.js';
import { loadSidecarIntoDraft } from '../../../../src/ui/store/load-sidecar.js';
import { caseModel, confirm, derivedIn, draftIn, sessionOn, sidecarFor } from '../../../support/drafting.js';

const VERSIONS = [
  caseModel('plan'),
  caseModel('plan', (record) => (record.clarificationItems[1].options[0].answer = '48 hours')),
  caseModel('plan', (record) => record.clarificationItems.shift()),
];
const BOXES = [
  ['C-001', 'value'],
  ['C-002', 'value'],
  ['C-002', 'rationale'],
  ['decision', 'reason'],
];

const nth = (list, number) => list[number % list.length];
const liveFields = (session, subject) => fieldsOf(draftIn(session)[entryNameOf(session.model, subject)]);

/** What a person can do. `world.word()` gives a new word, which must then never be lost. */
const ACTS = {
  type({ session, word }, number) {
    const [subject, field] = nth(BOXES, number);
    setControl(session, subject, field, `${liveFields(session, subject)[field] ?? ''} ${word()}`);
  },
  pick: ({ session }, number) => setControl(session, 'C-002', 'option', nth(['1', '2', ''], number)),
  load({ session, word }, number) {
    const answers = {
      answers: [{ id: 'C-002', value: word() }],
      planDecision: { status: 'rejected', reason: word() },
    };
    loadSidecarIntoDraft(session, 'loaded.md', sidecarFor(nth(VERSIONS, number), answers), true);
  },
  confirm({ session }, number) {
    const held = nth(
      derivedIn(session).held.filter(({ cause }) => cause !== 'gone'),
      number,
    );
    if (held) confirm(session, held);
  },
  discardHeld({ session }, number) {
    const held = nth(derivedIn(session).held, number);
    if (held) discard(session, [held.name]);
  },
  discardAll: ({ session }) => discard(session, Object.keys(draftIn(session))),
  undo: ({ session }) => undoDiscard(session),
  regenerate(world, number) {
    world.session = { ...world.session, model: nth(VERSIONS, number) };
  },
};

const acts = (...names) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(11)), { maxLength: 30, size: 'max' });

function play(steps) {
  const words = [];
  const world = { session: sessionOn(VERSIONS[0]), word: () => words[words.push(`<${words.length}>`) - 1] };
  for (const [name, number] of steps) ACTS[name](world, number);
  return { session: world.session, words };
}

// A clock that stands still is the hardest case: nothing can be told apart by its time.
beforeAll(() => vi.setSystemTime(1_779_012_000_000));
afterAll(() => vi.useRealTimers());

test('once every discard is undone, each word is in the form or on a held card', () => {
  fc.assert(
    fc.property(acts(...Object.keys(ACTS)), (steps) => {
      const { session, words } = play(steps);
      while (session.store.getState().discarded.length) undoDiscard(session);
      const subjects = [...session.model.questions.map(({ id }) => id), 'decision'];
      const shown = JSON.stringify([
        subjects.map((subject) => liveFields(session, subject)),
        derivedIn(session).held,
      ]);
      expect(words.filter((word) => !shown.includes(word))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('without a confirmation, no verdict reaches a version on which it was not given', () => {
  fc.assert(
    fc.property(acts(...Object.keys(ACTS).filter((name) => name !== 'confirm')), (steps) => {
      const unseen = caseModel('plan', (record) => (record.header.title = 'Never shown'));
      expect(derivedIn({ ...play(steps).session, model: unseen }).body.planDecision).toBeUndefined();
    }),
  );
});
