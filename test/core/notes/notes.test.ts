import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge, stamp } from '../../../src/core/response/draft/draft.js';
import { nextNoteId, notesOf, withNotes } from '../../../src/core/notes/notes.js';
import { entryNameOf } from '../../../src/core/response/draft/entry-name.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { caseRecord, reportOf } from '../../support/reports.js';

const model = responseModelOf(reportOf(caseRecord('analysis')));
const passage = { rowId: 'EA-001', quote: 'skips\nthe key' };

function withNote(draft, note, now = 1, salt = 'a') {
  const name = entryNameOf(model, nextNoteId(draft, now, salt));
  return merge(draft, stamp(draft, { [name]: { passage, note } }, now));
}

test('notes keep the order in which they were written, whatever the clock says', () => {
  const moment = fc.tuple(fc.integer({ min: 0, max: 4e12 }), fc.stringMatching(/^[a-z0-9]{0,4}$/));
  fc.assert(
    fc.property(fc.array(moment), (moments) => {
      const draft = moments.reduce((sum, [now, salt], index) => withNote(sum, `${index}`, now, salt), {});
      expect(notesOf(model, draft).map(({ text }) => Number(text))).toEqual([...moments.keys()]);
    }),
  );
});

test('a note with no words is no note', () => {
  expect(notesOf(model, withNote({}, ' \n'))).toEqual([]);
});

test('a note of a version 1 draft is exported as a comment on its row', () => {
  const notes = notesOf(model, withNote({}, 'Which key?'));
  expect(withNotes('Too vague.', notes)).toBe(
    'Too vague.\n\nNote 1 (comment) on EA-001:\n> skips\n> the key\n\nWhich key?',
  );
});
