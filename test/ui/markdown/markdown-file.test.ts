import { expect, test } from 'vitest';
import { mainOf, partsOf, planOf, textsOf } from './render-plan.js';

const FILLER = 'A paragraph that only takes room.\n\n'.repeat(600);
const attributes = (root, selector, name) =>
  [...root.querySelectorAll(selector)].map((found) => found.getAttribute(name));

test('the title is shown once, with the front matter, and headings have their anchors', () => {
  const main = mainOf(
    planOf('---\nstatus: draft\n---\n<!-- a -->\n# The *plan*\n\n## Notes\n\nSecond\n======\n'),
  );
  expect(textsOf(main, 'h1')).toEqual(['The *plan*']);
  expect(textsOf(main, '.front-matter')).toEqual(['status draft']);
  expect(textsOf(main, '.markdown-file')).toEqual(['<!-- a --> Notes Second']);
  expect(attributes(main, '[data-file] :is(h1, h2)', 'id')).toEqual(['the-plan', 'notes-1', 'second']);
});

test('a line break is a space, unless the lines were laid out by hand', () => {
  const main = mainOf(planOf('# T\n\none\ntwo\n\na:\n  b: 1\nc: 2\n\nsrc/\n└── a.ts\n\n    code'));
  expect(
    [...main.querySelectorAll('[data-file] p')].map((found) => found.querySelectorAll('br').length),
  ).toEqual([0, 2, 1]);
  expect(textsOf(main, '.drawing, pre')).toEqual(['src/ └── a.ts', 'code']);
});

test('every block has its lines, in a later part too', () => {
  const text = `# T\n\n${FILLER}one\ntwo[^a]\n\n- b\n  - c\n\n|d|\n|-|\n|e|\n\n\`\`\`\nf\n\`\`\`\n\n[^a]: g`;
  const blocks = [...mainOf(planOf(text)).querySelectorAll('[data-file] [data-line]')].slice(601);
  expect(
    blocks.map(({ tagName, dataset }) => `${tagName} ${dataset.line} ${dataset.endLine ?? ''}`.trim()),
  ).toEqual([
    'P 1203 1204',
    'LI 1206 1207',
    'LI 1207',
    'TR 1209',
    'TR 1211',
    'DIV 1213 1215',
    'DIV 1217',
    'P 1217',
  ]);
});

test('the first screen holds little of a long plan', () => {
  const parts = [...partsOf(planOf(`# T\n\n${FILLER}`))];
  const shown = parts
    .slice(0, parts.indexOf(null))
    .join('')
    .match(/only takes room/g).length;
  expect(shown).toBeGreaterThan(15);
  expect(shown).toBeLessThan(80);
});

test('footnotes and reference links work across parts', () => {
  const main = mainOf(
    planOf(
      `# T\n\nSee [the guide][g][^n].\n\n${FILLER}Again[^n].\n\n[g]: https://x.io\n[unused]: https://y.io\n\n[^n]: A note.`,
    ),
  );
  expect(attributes(main, '.markdown-file a', 'href')).toEqual([
    'https://x.io',
    '#file-1-note-n',
    '#file-1-note-n',
    '#file-1-note-n-use',
  ]);
  expect(attributes(main, '.markdown-file [id]', 'id')).toEqual(['file-1-note-n-use', 'file-1-note-n']);
  expect(textsOf(main, '.markdown-file p').slice(-2)).toEqual(['[unused]: https://y.io', 'A note.']);
});

test('ids and links lead across the files of a review', () => {
  const main = mainOf(
    planOf({
      'spec.md': '# Spec\n\n**FR-003**: a\n\n## R3. Limits\n\n| Id | x |\n|-|-|\n| SC-1 | T012, T999, `R3` |',
      'more/tasks.md':
        '# Tasks\n\n## R3 again?\n\n- [ ] T012 FR-003 and SC-1\n\n[a](../spec.md) [b](../spec.md#r3-limits) [c](#tasks) [d](other.md)',
    }),
  );
  expect(attributes(main, '[data-file] [data-row]', 'id')).toEqual(['FR-003', 'SC-1', 'T012']);
  expect(attributes(main, '[data-file] a', 'href')).toEqual([
    '#T012',
    '#FR-003',
    '#SC-1',
    '#file-1',
    '#r3-limits',
    '#tasks',
  ]);
  expect(attributes(main, '.file-link', 'title')).toEqual(['other.md']);
});

test('each question is answered right after the words that ask it', () => {
  const ask = (words) => `[NEEDS CLARIFICATION: ${words}]`;
  const main = mainOf(
    planOf(
      `# T\n\n${ask('a')}\n\n- ${ask('b')}\n  - under\n\n|h|\n|-|\n|${ask('c')}|\n\n## Open questions\n\n- d?\n  - why\n- e?`,
    ),
  );
  for (const form of main.querySelectorAll('.question')) form.replaceWith(` <${form.id}> `);
  expect(textsOf(main, '.markdown-file').join().replaceAll('NEEDS CLARIFICATION: ', '')).toBe(
    '[a] <C-001> [b] <C-002> under h[c] <C-003> Open questions d? why <C-004> e? <C-005>',
  );
});
