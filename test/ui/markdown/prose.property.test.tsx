import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test, vi } from 'vitest';
import { elements } from '../../../src/ui/markdown/elements.js';
import { parseBySpan } from '../../../src/ui/markdown/parse-by-span.js';
import { parsePiece } from '../../../src/ui/markdown/parse-piece.js';
import { EDGE_CHARACTERS, mayHoldMarkup } from '../../../src/ui/markdown/signs.js';
import cases from '../../cases/prose.json';
import { elementOf, htmlOf, render } from './render.js';

const RUNS = { numRuns: 1500 };
const joined = (part, separator, maxLength) =>
  fc.array(part, { minLength: 1, maxLength, size: 'max' }).map((parts) => parts.join(separator));
const soupOf = (parts) => joined(fc.constantFrom(...parts), '', 24);
const squeeze = (text) => text.replace(/\s/g, '');

const WORDS = ['a', 'word', '한글', '⸮', '😀', ' ', ' ', ' ', '\n', '\n', '\n\n', '  ', '\t', '\r\n'];
const SIGNS = [
  ...'*_`~\\|-+#>[]()<!&;:./="',
  '**',
  '__',
  '~~',
  '```',
  '~~~',
  '- ',
  '> ',
  '## ',
  '\n|-|-|\n',
  '---',
  '- [ ] ',
];
const LINKS = [
  '1. ',
  '2) ',
  'https://x.io',
  '](https://x.io)',
  '](a.ts)',
  'www.x.io',
  'a@b.io',
  '&amp;',
  '<br>',
  'E-001',
];
const soup = soupOf([...WORDS, ...SIGNS, ...LINKS]);

const mutated = fc
  .tuple(
    fc.constantFrom(...cases.map(({ markdown }) => markdown)),
    fc.array(
      fc.tuple(
        fc.nat(),
        fc.nat(3),
        fc.oneof(fc.constantFrom(...SIGNS, ...WORDS), fc.string({ unit: 'binary', maxLength: 2 })),
      ),
    ),
  )
  .map(([text, edits]) =>
    edits.reduce(
      (all, [at, cut, put]) =>
        all.slice(0, at % (all.length + 1)) + put + all.slice((at % (all.length + 1)) + cut),
      text,
    ),
  );

test('whatever the markup, every word is shown once and in order, and nothing is added', () => {
  const words = (text) => text.replace(/[\s*_`~\\|\-#>[\]:+]/g, '');
  fc.assert(
    fc.property(soupOf([...WORDS, ...SIGNS]), fc.boolean(), (text, inline) => {
      expect(words(render(text, { inline }).textContent)).toBe(words(text));
    }),
    RUNS,
  );
});

test('a line that is parsed span by span reads as it does when it is parsed whole', () => {
  const spans = ['`a`', '`a b`', '*a*', '**a b**', '_a b_', '~~a~~', '[a b](https://x.io)', '<https://x.io>'];
  const word = fc.oneof(
    { arbitrary: fc.constantFrom(...spans, 'word', '한글'), weight: 4 },
    joined(fc.constantFrom(...spans, ...WORDS, ...SIGNS, ...LINKS), '', 3),
  );
  const html = ({ content }) => renderToStaticMarkup(elements(content, { headings: [] }));
  let compared = 0;
  fc.assert(
    fc.property(fc.oneof(joined(word, ' ', 6), mutated), fc.boolean(), (text, inline) => {
      const piece = { text, start: 0, end: text.length, inline };
      const bySpan = text.trim() && !text.includes('\r') && parseBySpan(piece);
      if (!bySpan) return;
      compared++;
      expect(html(bySpan)).toBe(html(parsePiece(piece)));
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(RUNS.numRuns / 10);
});

test('a sign vanishes only into an element that stands for it', () => {
  const count = (text, sign) => text.split(sign).length - 1;
  fc.assert(
    fc.property(soupOf([...WORDS, ...'*_~/.()<[]', '**', '__', '~~']), (rest) => {
      const text = `a${rest}`;
      const field = render(text, { inline: true });
      const marks = ['em', 'strong', 'strong', 'del', 'del'].reduce(
        (sum, tag) => sum + 2 * field.querySelectorAll(tag).length,
        0,
      );
      const lost = [...'*_~'].reduce(
        (sum, sign) => sum + count(text, sign) - count(field.textContent, sign),
        0,
      );
      expect(lost).toBe(marks);
    }),
    RUNS,
  );
});

test('code written outside backticks stays as typed, whatever stands beside it', () => {
  const code = fc.constantFrom(
    'src/**/*.ts',
    '**/dist/**',
    '**/*.js',
    '*.md',
    'lib/*',
    'test_*',
    '*_test.go',
    '*args',
    '**kwargs',
    'a*b',
    '2**8',
    'COUNT(*)',
    '(.*)',
    '"*"',
    '*',
    '/*',
    '*/',
    '__init__',
    '__dirname',
    'a/_b_/c',
    '_id',
    'snake_case',
    '~/bin',
    '3~5',
    'C:\\_a\\.b',
    '\\\\host\\c$',
    '^\\d+\\.\\*$',
    'Map<K,V>',
    'a[i](x)',
    'a|b',
    '&&',
    '한글',
    'and',
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(' ', ', '), code), { minLength: 2 }), (parts) => {
      const text = `See${parts.flat().join('')}`;
      expect(render(text).textContent).toBe(text);
    }),
    RUNS,
  );
});

test('text that skips the parser has no markup for the parser either', () => {
  const plain = joined(fc.constantFrom(...WORDS, ...SIGNS, ...LINKS), '', 6).filter(
    (text) => !mayHoldMarkup(text, false) && !/[<\r]|^\[.*\]:/.test(text),
  );
  fc.assert(
    fc.property(plain, (text) => {
      const parsed = <Markdown remarkPlugins={[[remarkGfm, { singleTilde: false }]]}>{text}</Markdown>;
      expect(renderToStaticMarkup(parsed)).toBe(renderToStaticMarkup(<p>{text}</p>));
    }),
    RUNS,
  );
});

test('skipping the parser and collapsing text into skeletons change nothing', async () => {
  vi.resetModules();
  vi.doMock('../../../src/ui/markdown/signs.js', async (original) => ({
    ...(await original<object>()),
    mayHoldMarkup: () => true,
    signsIn: (_, inline) => new RegExp(`[^${EDGE_CHARACTERS}${inline ? '\n' : ''}]+`, 'g'),
  }));
  const { Prose: Direct } = await import('../../../src/ui/markdown/prose.js');
  // The parser itself changes control characters, and looks for no address after an open bracket.
  const comparable = (text) =>
    !/[^\P{Cc}\t\r\n]|\ufeff/u.test(text) &&
    !/\[.*(?:@|:\/\/|www\.)/s.test(text.replace(/\[[^[\]@/.]*\]/g, ''));
  fc.assert(
    fc.property(fc.oneof(soup, mutated).filter(comparable), fc.boolean(), (text, inline) => {
      const direct = renderToStaticMarkup(<Direct text={text.trim()} inline={inline} />);
      expect(htmlOf(text.trim(), { inline })).toBe(direct);
    }),
    RUNS,
  );
});

test('any input gives only known elements and safe links', () => {
  const known =
    /^(?:P|A|BR|EM|STRONG|DEL|CODE|PRE|DIV|BUTTON|[UO]L|LI|INPUT|BLOCKQUOTE|HR|H[456]|TABLE|THEAD|TBODY|T[RHD])$/;
  fc.assert(
    fc.property(fc.oneof(soup, mutated), fc.boolean(), (text, inline) => {
      for (const element of render(text, { inline, resolveId: (id) => id }).querySelectorAll('*')) {
        expect(element.tagName).toMatch(inline ? /^(?:A|BR|EM|STRONG|DEL|CODE)$/ : known);
        expect(element.hasAttribute('style')).toBe(false);
        expect(element.className).not.toBe('verbatim');
        if (element.tagName !== 'A') continue;
        expect(element.getAttribute('href')).toMatch(/^(?:https?:\/\/|mailto:|#)/i);
        expect(element.parentElement.closest('a')).toBeNull();
      }
    }),
    RUNS,
  );
});

const phrase = fc.constantFrom('one', 'two words', '한글 문장');
const span = fc.oneof(
  phrase,
  fc
    .tuple(fc.constantFrom('*', '**', '***', '_', '~~', '`'), phrase)
    .map(([mark, text]) => mark + text + mark),
  fc.constantFrom('[a *b*](https://x.io)', '**a *b* `c`**', 'https://x.io/a', 'www.x.com', 'a@b.c', '&amp;'),
);
const line = joined(span, ' ', 3);
const indented = (text, first, later) => first + text.replaceAll('\n', `\n${later}`);
const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 3 },
    joined(line, '\n', 2),
    line.map((text) => `## ${text}`),
    line.map((text) => `\`\`\`\n${text}\n\n  - ${text}\n\`\`\``),
    joined(
      fc.tuple(line, line).map(([a, b]) => `| ${a} | ${b} |`),
      '\n',
      3,
    ).map((rows) => `| a | b |\n|---|---|\n${rows}`),
    joined(tie('block'), '\n\n', 2).map((text) => indented(`quoted\n\n${text}`, '> ', '> ')),
    fc
      .tuple(
        fc.constantFrom('- ', '* ', '1. '),
        fc.array(fc.tuple(line, fc.option(tie('block'), { freq: 2 })), { minLength: 1, maxLength: 3 }),
      )
      .map(([marker, items]) =>
        items
          .map((item) => indented(item.filter(Boolean).join('\n\n'), marker, ' '.repeat(marker.length)))
          .join('\n'),
      ),
  ),
}));

function outline(node) {
  if (node.nodeType === 3) return squeeze(node.textContent);
  const inner = [...node.childNodes].map(outline).join('');
  return /^(?:P|DIV|BR|BUTTON)$/.test(node.tagName)
    ? inner
    : `<${node.tagName.replace(/\d/, '')}>${inner}</>`;
}

test('well-formed Markdown gives the elements that react-markdown alone gives', () => {
  fc.assert(
    fc.property(joined(block, '\n\nbetween\n\n', 3), (text) => {
      const plain = elementOf(renderToStaticMarkup(<Markdown remarkPlugins={[remarkGfm]}>{text}</Markdown>));
      expect(outline(render(text))).toBe(outline(plain));
    }),
    { numRuns: 300 },
  );
});
