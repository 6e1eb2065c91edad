import fc from 'fast-check';
import { expect, test } from 'vitest';
import { example, reportWith } from '../document/render-document.js';
import { mainOf, planOf, textsOf } from '../markdown/render-plan.js';

/** The body's text, with `[-removed]`, `[+added]` and `[~reworded]` around what is marked. */
function marked(root) {
  const signs = { removed: '-', added: '+', reworded: '~', renumbered: '#', DEL: '-', INS: '+' };
  for (const found of [...root.querySelectorAll('[data-change], [data-change] :is(del, ins)')].reverse())
    found.replaceWith(`[${signs[found.dataset.change ?? found.tagName]}${found.textContent.trim()}]`);
  return root.textContent.replace(/\s+/g, ' ').trim();
}
const compared = (before, after) => mainOf(planOf(`# T\n\n${after}`), planOf(`# T\n\n${before}`));

test.each([
  ['Use **the old** `cache` here.', 'Use **the new** `cache` here.', '[~Use the [-old][+new] cache here.]'],
  ['One line\nwrapped.', 'One\nline wrapped.', 'One line wrapped.'],
  ['- keep\n- drop this\n- last', '- keep\n- last\n- and more', 'keep [-drop this]last [+and more]'],
  ['- [ ] Ship it', '- [x] Ship it', '[~Ship it[-☐][+☑]]'],
  ['See [it](https://a.io).', 'See [it](https://b.io).', '[~See it.[-https://a.io][+https://b.io]]'],
  ['[it][a]\n\n[a]: https://a.io/x', '[it][a]\n\n[a]: https://a.io/y', 'it[~[a]: https://a.io/[-x][+y]]'],
  [
    '|a|b|\n|-|-|\n|one|two|\n|six|ten|\n|x|y|',
    '|a|b|\n|-|-|\n|one|two too|\n|x|y|',
    'a b [~one two[+too]][-six ten] x y',
  ],
  ['```\na = 1\nb = 2\nc = 3\n```', '```\na = 1\nb = 5\nc = 3\n```', '[~a = 1 [-b = 2][+b = 5]c = 3]'],
  [
    '**Goal:** be quick\n\nOld words.',
    '**Goal:** stay correct',
    '[~Goal: [-be quick][+stay correct]][-Old words.]',
  ],
  ['first\n\n## Gone\n\n- with it\n\n## Last', 'first\n\n## Last', 'first[-Gonewith it] Last'],
])('%j to %j', (before, after, expected) => {
  expect(marked(compared(before, after).querySelector('.markdown-file')).replace(/\s/g, '')).toBe(
    expected.replace(/\s/g, ''),
  );
});

test('a rewritten paragraph keeps its label, and its old words are not set in bold', () => {
  const main = compared(
    '**Goal:** Every export ends within a minute.',
    '**Goal:** Nobody waits for reports at all',
  );
  expect(textsOf(main, '.markdown-file p > del')).toEqual(['Every export ends within a minute.']);
});

test('a removed item or row goes back into its list or table', () => {
  const main = compared(
    '- a\n  - b\n  - gone\n- c\n\n|h|\n|-|\n|lost|\n|d|',
    '- a\n  - b\n- c\n\n|h|\n|-|\n|d|',
  );
  expect(textsOf(main, 'li li[data-change=removed], tbody > [data-change=removed]')).toEqual([
    'gone',
    'lost',
  ]);
});

test('a long removed section and a file that has left the review are shown whole', () => {
  const long = Array.from({ length: 400 }, (_, index) => `Old ${index}.`);
  const main = mainOf(
    planOf({ 'a.md': '# A\n\nfirst\n\nlast', 'c.md': 'New' }),
    planOf({ 'a.md': `# A\n\nfirst\n\n${long.join('\n\n')}\n\nlast`, 'b.md': 'Left' }),
  );
  expect(textsOf(main, '.markdown-file p:not(.file-name)')).toEqual([
    'first',
    ...long,
    'last',
    'New',
    'Left',
  ]);
  expect(textsOf(main, '.change-count')).toEqual(['1 added', '2 removed']);
});

test('the marked page holds both rounds whole, and as many changes as its summary counts', () => {
  const words = fc
    .array(fc.constantFrom('one', 'two', '**bold**', '`code`', '*so*', 'lock'), {
      minLength: 1,
      maxLength: 5,
    })
    .map((all) => all.join(' '));
  const lines = (line) => fc.array(line, { minLength: 1, maxLength: 4 }).map((all) => all.join('\n'));
  const block = fc.oneof(
    words,
    words.map((text) => `## ${text}`),
    words.map((text) => `> ${text}`),
    lines(words).map((text) => `\`\`\`\n${text}\n\`\`\``),
    lines(fc.tuple(fc.constantFrom('- ', '  - '), words).map((parts) => parts.join(''))).map(
      (text) => `- item\n${text}`,
    ),
    lines(words.map((text) => `| ${text} | x |`)).map((text) => `| a | b |\n|-|-|\n${text}`),
  );
  const slots = fc.array(
    fc.oneof(
      block.map((same) => [same, same]),
      fc.tuple(fc.option(block, { freq: 3 }), fc.option(block, { freq: 3 })),
    ),
    { maxLength: 7 },
  );
  function letters(main, without) {
    // The items under a new item are not new for that.
    for (const list of main.querySelectorAll('li[data-change=added] > ul')) list.parentElement.after(list);
    for (const found of main.querySelectorAll(without)) found.remove();
    return [...textsOf(main, '[data-file]').join('').replace(/\s/g, '')].sort().join('');
  }
  fc.assert(
    fc.property(slots, (pairs) => {
      const [before, after] = [0, 1].map((side) =>
        planOf(`# T\n\n${pairs.flatMap((pair) => pair[side] ?? []).join('\n\n')}`),
      );
      const main = mainOf(after, before);
      const counted = textsOf(main, '.change-count').reduce(
        (sum, count) => sum + Number(/\d+/.exec(count)),
        0,
      );
      expect(main.querySelectorAll('[data-stop]').length).toBe(counted);
      expect(letters(main, '[data-chrome]')).toBe(letters(mainOf(after), 'hr'));
      expect(letters(mainOf(after, before), 'ins, [data-change=added]')).toBe(letters(mainOf(before), 'hr'));
    }),
    { numRuns: 150 },
  );
});

test("a record's fields, values and rows are marked where they stand", () => {
  const risk = (id, text, severity = 'low') => ({ id, text, severity });
  const [kept, gone] = [
    risk('RK-001', 'The queue may **fill** up'),
    risk('RK-002', 'Nobody reads the alert'),
  ];
  const main = mainOf(
    reportWith({
      risks: [
        risk('RK-001', 'The queue may **back** up', 'high'),
        risk('RK-003', 'A deploy drops every job'),
      ],
    }),
    reportWith({ risks: [kept, gone], owner: 'the platform team' }),
  );
  expect(textsOf(main, '#RK-001 :is(del, ins)').sort()).toEqual(['back', 'fill', 'low']);
  expect(main.querySelector('#RK-003').dataset.change).toBe('added');
  expect(textsOf(main, '[data-change=removed] summary')).toEqual(['Removed RK-002 Nobody reads the alert']);
  expect(textsOf(main, '[data-change=removed]').join()).toContain('the platform team');
});

test("a worker's rewritten position is that worker's, and a list that is gone stands outside the rows", () => {
  const finding = (id, ...positions) => ({
    id,
    statement: `The claim of ${id} holds.`,
    positions: positions.map((position, index) => ({ worker: `w${index}`, stance: 'agree', position })),
  });
  const main = mainOf(
    reportWith({
      verdictCard: { verdictToken: 'plan-ready' },
      crossVerification: {
        consensus: [finding('CV-001', 'Seen in the log of today.', 'Only after a restart of it.')],
      },
    }),
    reportWith({
      verdictCard: { verdictToken: 'needs-decision' },
      crossVerification: {
        consensus: [
          finding('CV-001', 'Nothing speaks against that so far.', 'Two runs gave one result each.'),
        ],
        differences: [finding('D-001', 'Hardly.')],
      },
    }),
  );
  expect(textsOf(main, '#CV-001 del')).toEqual([
    'Nothing speaks against that so far.',
    'Two runs gave one result each.',
  ]);
  expect(textsOf(main, '#CV-001 [data-change=removed]')).toEqual([]);
  expect(textsOf(main, '#CV-001 + .gone-rows summary')).toEqual(['Removed Where the workers differ']);
  expect(textsOf(main, '.gone-rows').join()).toContain('Hardly.');
  expect(textsOf(main, '#verdict del')).toEqual(['needs decision']);
});

test.each(['implementation-planning', 'error-analysis', 'implementation-option-selection'])(
  'the second run of the %s example shows as many changes as it counts',
  (type) => {
    const [before, after] = ['001', '002'].map((seq) => example(`final-report-${type}-${seq}.data.json`));
    const main = mainOf(after, before);
    const removed = textsOf(main, '.gone-rows summary');
    expect(removed).toEqual([...new Set(removed)]);
    expect(main.querySelectorAll('[data-stop]').length).toBe(
      textsOf(main, '.change-count').reduce((sum, count) => sum + Number(/\d+/.exec(count)), 0),
    );
    expect(mainOf(after, after).querySelectorAll('[data-change]').length).toBe(0);
  },
);
