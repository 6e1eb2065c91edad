import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTE_KINDS, isEdit, readNotes, writeNotes } from '../../../src/core/notes/format.js';
import { asQuoted } from '../../../src/core/sidecar/text.js';

const NOTES = [
  { kind: 'comment', rows: ['E-004', 'E-005'], fieldPath: 'evidence[3].text', quote: 'a\nb', text: 'Thin.' },
  {
    kind: 'question',
    file: 'plan.md',
    line: 4,
    heading: 'Locks',
    rows: [],
    quote: 'lock again',
    text: 'Why?',
  },
  {
    kind: 'replace',
    file: 'my plan.md',
    line: 7,
    endLine: 8,
    rows: ['R3'],
    quote: '  **a**\nb',
    text: '```',
  },
  { kind: 'remove', file: 'plan.md', line: 9, rows: [], quote: 'lock', within: 'lock again', text: '' },
];

test('notes follow the reason, numbered, each with its kind, place and passage', () => {
  expect(writeNotes('Too vague.', NOTES).split('\n\nNote ')).toEqual([
    'Too vague.',
    '1 (comment) on E-004, E-005 at evidence[3].text:\n> a\n> b\n\nThin.',
    '2 (question, needs a reply) in plan.md:4 under "Locks":\n> lock again\n\nWhy?',
    '3 (replace) in "my plan.md":7-8 on R3:\nReplace:\n```\n  **a**\nb\n```\nWith:\n````\n```\n````',
    '4 (remove) in plan.md:9:\nRemove:\n```\nlock\n```\nFrom:\n```\nlock again\n```',
  ]);
});

test('whatever is written is read back exactly, even text that looks like a note', () => {
  const lookalikes = [...writeNotes('', NOTES).split('\n'), 'Note on E-1, "x":', '\\Note 1 (comment):', ' '];
  const line = fc.oneof(fc.constantFrom(...lookalikes), fc.string());
  const text = fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\n'));
  const name = fc
    .oneof(fc.constantFrom('a" on R-1 at b', 'x:3', '계획.md'), fc.string())
    .map((it) => `a${it}a`);
  const inFile = fc.record(
    { file: name, line: fc.integer({ min: 1, max: 9 }), endLine: fc.constant(10), heading: name },
    { requiredKeys: ['file', 'line'] },
  );
  const note = fc
    .tuple(
      fc.constantFrom(...NOTE_KINDS),
      fc.oneof(inFile, fc.record({ fieldPath: name }, { requiredKeys: [] })),
      fc.subarray(['E-001', 'T012', 'P-Dir-1']),
      text,
      text,
    )
    .map(([kind, place, rows, quote, words]) => ({
      kind,
      ...place,
      rows,
      quote: isEdit(kind) ? quote : asQuoted(quote),
      ...(kind === 'remove' && words && { within: words }),
      text: { replace: words, remove: '' }[kind] ?? asQuoted(words),
    }));
  fc.assert(
    fc.property(text, fc.array(note, { maxLength: 4 }), (reason, notes) => {
      // The sidecar trims the field as a whole.
      expect(readNotes(asQuoted(writeNotes(reason, notes)))).toEqual({
        reason: asQuoted(reason),
        notes: notes.map((one, index) => ({ ...one, number: index + 1 })),
      });
    }),
    { seed: 15, numRuns: 2000 },
  );
});

test('notes without numbers, as earlier versions wrote them, are read as comments', () => {
  expect(
    readNotes(
      'Vague.\n\nNote on EA-001, "the "key"":\nWhich?\n\nAnd why?\n\nNote on summary[0].text, "b":\nNo.',
    ),
  ).toEqual({
    reason: 'Vague.',
    notes: [
      { number: 1, kind: 'comment', rows: ['EA-001'], quote: 'the "key"', text: 'Which?\n\nAnd why?' },
      { number: 2, kind: 'comment', rows: [], fieldPath: 'summary[0].text', quote: 'b', text: 'No.' },
    ],
  });
});

test('a note that was broken by hand stays in the reason, with every word', () => {
  const broken = 'Note 1 (replace) in plan.md:4:\nReplace:\n```\nnever closed';
  expect(readNotes(broken)).toEqual({ reason: broken, notes: [] });
});
