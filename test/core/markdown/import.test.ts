import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importMarkdown } from '../../../src/core/markdown/import.js';

const fileOf = (text) => importMarkdown([{ name: 'plan.md', text }]).files[0];
const asked = (text) => fileOf(text).questions.map(({ statement }) => statement);

describe('questions', () => {
  test('are numbered in reading order, across files', () => {
    const { files } = importMarkdown([
      {
        name: 'a.md',
        text: '## Open questions\n\n- One?\n\n## Next\n\nKeep [NEEDS CLARIFICATION: how long?] days.',
      },
      {
        name: 'b.md',
        text: '| a |\n|---|\n| [NEEDS CLARIFICATION: which [x]?] and [NEEDS CLARIFICATION: why?] |',
      },
    ]);
    expect(
      files.flatMap(({ questions }) => questions.map(({ id, line, statement }) => [id, line, statement])),
    ).toEqual([
      ['C-001', 3, 'One?'],
      ['C-002', 7, 'how long?'],
      ['C-003', 3, 'which [x]?'],
      ['C-004', 3, 'why?'],
    ]);
    expect(files[0].questions[1].askedIn).toBe('Keep [NEEDS CLARIFICATION: how long?] days.');
  });

  test.each([
    '`[NEEDS CLARIFICATION: a]`',
    '```\n[NEEDS CLARIFICATION: a]\n```',
    '- item\n\n  ```\n  [NEEDS CLARIFICATION: a]\n  ```',
    '    [NEEDS CLARIFICATION: a]',
    'No [NEEDS CLARIFICATION] markers remain',
    '```\n## Open questions\n- a?\n```',
    '## Questions\n- a?',
    '## Open source questions\n- a?',
    '## Open questions (resolved)\n- a?',
    '## Open questions\n### Resolved during planning\n- a?',
    '## Open questions\n## Risks\n- a?',
  ])('%j asks nothing', (text) => expect(asked(text)).toEqual([]));

  test.each([
    'None',
    'None.',
    '_None at this time._',
    'None — all decided above',
    '[x] Which queue?',
    '~~Which queue?~~ SQS',
    '**Q1:** ~~Which queue?~~',
    'RESOLVED: which queue?',
    '**Resolved:** we use SQS',
    'Which queue? (answered)',
    'Which queue? Decided: SQS.',
    'Which queue? — resolved in review',
    'Which queue?\n  - Resolved: SQS',
  ])('the item %j is no question', (item) => expect(asked(`## Open Questions\n\n- ${item}`)).toEqual([]));

  test.each([
    'How are conflicts resolved?',
    'The queue is to be decided.',
    'Not yet decided: the queue',
    'Unresolved: the queue',
    'Status: not **resolved**',
    'None of the adapters retries; should one?',
    'Is `resolved` a status?',
    'Decided by whom?',
  ])('the item %j is a question', (item) => expect(asked(`## Open Questions\n\n- ${item}`)).toEqual([item]));

  test('a bold label says of its list what a heading would, until the next label', () => {
    const text =
      '## Open questions\n\n**Resolved during planning**\n\n- a\n\n**Deferred:**\n- b\n\n  **Answered by whom?**\n- c\n\n**Decided**:\n- d';
    expect(asked(text)).toEqual(['b\n\n**Answered by whom?**', 'c']);
  });

  test('an item is one question with all that is nested in it, also under a deeper heading', () => {
    const text =
      '## Outstanding Questions\n### Decided\n- a\n### To be resolved later\n1. [ ] Which?\n   - x\n   - y\n2. When [NEEDS CLARIFICATION: date]';
    expect(asked(text)).toEqual(['Which?\n- x\n- y', 'date']);
  });
});

test('an id is a row where it opens exactly one heading, item, table row or bold lead', () => {
  const text = [
    '## US1: Pay',
    '**FR-003**: Retry.',
    'FR-004 opens a plain paragraph.',
    '- [ ] T012 Write it\n- [ ]* T013 Test it\n- R3. Fast\n- R4 once\n- R4 twice\n- see R5',
    '| ID1 | b |\n|---|---|\n| AC-1.2 | B2 |',
  ].join('\n\n');
  expect(fileOf(text).rows.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    'US1 heading',
    'FR-003 paragraph',
    'T012 item',
    'T013 item',
    'R3 item',
    'AC-1.2 table-row',
  ]);
});

test('headings have the anchors of GitHub, and never the id of another element', () => {
  const { title, files } = importMarkdown([
    {
      name: 'a.md',
      text: 'Use `a_b` & **go**\n===\n## Steps\n## Steps\n## Decision\n## rm *tmp*\n## 한국어 제목',
    },
    { name: 'b.md', text: '# Steps' },
  ]);
  expect(title).toBe('Use a_b & go');
  expect(
    files.flatMap(({ headings }) => headings.map(({ text, slug, anchor }) => [text, slug, anchor])),
  ).toEqual([
    ['Use a_b & go', 'use-a_b--go', 'use-a_b--go'],
    ['Steps', 'steps', 'steps'],
    ['Steps', 'steps-1', 'steps-1'],
    ['Decision', 'decision', 'decision-1'],
    ['rm *tmp*', 'rm-tmp', 'rm-tmp'],
    ['한국어 제목', '한국어-제목', '한국어-제목'],
    ['Steps', 'steps', 'steps-2'],
  ]);
});

test('front matter is a list of facts as typed, and a rule at the top is not front matter', () => {
  const file = fileOf('---\nversion: 1.10\ntags:\n  - a\n  - b\n---\n# T');
  expect(file.frontMatter.facts).toEqual([
    { key: 'version', value: '1.10' },
    { key: 'tags', value: '  - a\n  - b' },
  ]);
  expect(file.blocks).toEqual([{ kind: 'heading', line: 7, endLine: 7 }]);
  expect(fileOf('---\n# Plan\n\nSome words.\n\n---\nMore.').frontMatter).toBeUndefined();
});

test('every line that is not blank lies in exactly one block or in the front matter', () => {
  const line = fc.constantFrom(
    ...'# a|---|k: v|- a|  - b|1. a|```|    a|> a|>|a \x7c b|-\x7c-|<div>|<!--|-->|[a]: b|[^1]: a b|===|a|||\t'.split(
      '|',
    ),
    '| a | b |',
    '|---|---|',
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 14 }), (lines) => {
      const { blocks, frontMatter } = fileOf(lines.join('\n'));
      const ranges = [...(frontMatter ? [frontMatter] : []), ...blocks];
      for (const [index, text] of lines.entries()) {
        const holders = ranges.filter(({ line, endLine }) => line <= index + 1 && index < endLine);
        if (text.trim()) expect(holders, `line ${index + 1}`).toHaveLength(1);
      }
    }),
    { numRuns: 2000 },
  );
});

test('a tag hides no heading, and a comment is one block', () => {
  const { blocks } = fileOf('<task>\n## Step\ntext\n<!-- a\n\n# b -->\n# c');
  expect(blocks.map(({ kind, line }) => `${line} ${kind}`)).toEqual([
    '1 paragraph',
    '2 heading',
    '3 paragraph',
    '4 html',
    '7 heading',
  ]);
});
