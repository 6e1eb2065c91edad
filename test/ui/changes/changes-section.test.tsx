import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ChangesSection } from '../../../src/ui/changes/changes-section.js';
import { ViewContext, viewOf } from '../../../src/ui/document/view.js';
import { compareRuns } from '../../../src/core/changes/changes.js';
import { elementOf } from '../markdown/render.js';

const run = (fields) => ({
  schemaVersion: '3.0',
  header: { taskKey: 'demo/T-1', taskType: 'error-analysis' },
  ...fields,
});
const textsOf = (section, selector) =>
  [...section.querySelectorAll(selector)].map((found) => found.textContent);

function show(previous, current, answers = []) {
  const record = run(current);
  const view = viewOf({ record, path: 'a.data.json', ...record.header, seq: '002', sha256: '' });
  const changes = compareRuns(run(previous), record, answers);
  return elementOf(
    renderToStaticMarkup(
      <ViewContext value={view}>
        <ChangesSection changes={changes} />
      </ViewContext>,
    ),
  );
}

test('changes are marked, rows that remain are links, and removed rows are whole', () => {
  const gone = 'A long finding. '.repeat(50).trim();
  const section = show(
    {
      summary: [
        { id: 'S-001', text: 'It retries 3 times.' },
        { id: 'S-002', text: gone },
      ],
    },
    {
      summary: [
        { id: 'S-001', text: 'It retries <b>5 times.' },
        { id: 'S-003', text: 'A new finding.' },
      ],
    },
  );
  expect(textsOf(section, 'h3')).toEqual(['Changed', 'Added', 'Removed']);
  expect([textsOf(section, 'del'), textsOf(section, 'ins')]).toEqual([['3'], ['<b>5']]);
  expect(textsOf(section, 'a.ref')).toEqual(['S-001', 'S-003']);
  expect(textsOf(section, 'dd')).toContain(gone);
  expect(section.querySelector('[id], [data-field]')).toBeNull();
});

test('an answer that was recorded differently shows both texts as typed', () => {
  const question = { id: 'C-001', kind: 'decision', statement: 'How often?', status: 'open' };
  const section = show(
    { clarificationItems: [question] },
    { clarificationItems: [{ ...question, status: 'answered', userInput: 'Never' }] },
    [{ id: 'C-001', disposition: 'accept-risk', value: '*Twice*' }],
  );
  expect(textsOf(section, '.token')).toEqual(['Recorded differently']);
  expect(textsOf(section, 'dd').slice(0, 2)).toEqual(['*Twice* (Accept the risk and go on)', 'Never']);
});

test('a long list of answers starts folded, unless one was not taken as given', () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({
    id: `C-0${index + 10}`,
    kind: 'decision',
    statement: 'Why?',
    status: 'answered',
    userInput: 'Yes',
  }));
  const isOpen = (kept) =>
    show({ clarificationItems: rows }, { clarificationItems: kept })
      .querySelector('details')
      .hasAttribute('open');
  expect([isOpen(rows), isOpen(rows.slice(1))]).toEqual([false, true]);
});

test('equal runs are said to be equal, in the reader’s language', () => {
  expect(show({}, { meta: { reportLanguage: 'ko' } }).textContent).toContain('이전 실행과 내용이 같습니다.');
});

test('an earlier run’s words do not link to this run’s rows, but for questions', () => {
  const question = { id: 'C-001', kind: 'decision', statement: 'Is E-001 like C-001?', status: 'open' };
  const carried = { ...question, status: 'answered', userInput: 'See E-001.', carriedFrom: 'a.data.json' };
  const evidence = [{ id: 'E-001' }];
  const section = show(
    { evidence, clarificationItems: [question], summary: [{ id: 'S-001', text: 'From E-001.' }] },
    { evidence, clarificationItems: [carried] },
  );
  expect(section.textContent.match(/E-001/g)).toHaveLength(4);
  expect(textsOf(section, 'a.ref')).toEqual(['C-001', 'C-001', 'C-001']);
});

test.each([
  [`${'word '.repeat(15)}C-0012 follows`, `${'word '.repeat(15).trim()}…`],
  [`${'word '.repeat(15)}C-001 follows`, `${'word '.repeat(15)}C-001…`],
  [`A ${'字'.repeat(90)}`, `A ${'字'.repeat(78)}…`],
])('an excerpt ends with a whole word, where the text has words: %#', (text, excerpt) => {
  expect(textsOf(show({}, { summary: [{ id: 'S-001', text }] }), 'li span')).toContain(excerpt);
});
