import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { plainRuns } from '../../../src/ui/markdown/plain-text.js';
import { renderPiece } from '../../../src/ui/markdown/render-piece.js';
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

const quoted = (text) => text.replace(/[\\^$.*+?()[\]{}|/-]/g, '\\$&');

/**
 * A pattern for every source that may give this element. It lists all the markup that may vanish, each beside the
 * element that stands for it. Any other character, `*`, `_` and `\` included, has to be in the element's text.
 */
function sourcePattern(node, inQuote = false, inCell = false) {
  // Each line of a quote starts with its sign.
  const gap = inQuote ? '>*' : '';
  if (node.nodeType === 3)
    return [...squeeze(node.textContent)]
      .map((char) => gap + (inCell && char === '|' ? '\\\\?' : '') + quoted(char))
      .join('');
  const tag = node.tagName.toLowerCase();
  const inner = (parent = node) =>
    [...parent.childNodes]
      .map((child) => sourcePattern(child, inQuote || tag === 'blockquote', inCell || tag === 'tr'))
      .join('');
  if (node.matches('.code-block')) return `${gap}(?:\`{3,}|~{3,})${inner()}${gap}(?:\`{3,}|~{3,})?`;
  if (node.matches('.own-marker')) return inner();
  if (node.matches('.file-link, .image, a'))
    return `${gap}(?:!?\\[${inner()}${gap}\\]\\(.*\\)|<${inner()}>|${inner()}|!\\[\\]\\(.*\\))`;
  const pattern = {
    strong: () => `\\*\\*${inner()}${gap}\\*\\*`,
    del: () => `~~${inner()}${gap}~~`,
    code: () => (node.closest('pre') ? inner() : `\`+${inner()}${gap}\`+`),
    br: () => '(?:<br>)?',
    hr: () => '(?:-{3,}|\\*{3,}|_{3,})',
    input: () => '\\[x?\\]',
    li: () => `(?:[-+*]|0*${node.getAttribute('value')}[.)])${inner()}`,
    blockquote: () => `>${inner()}>*`,
    h: () => `#+${inner()}#*`,
    thead: () => `${inner()}${gap}[|:-]+`,
    tr: () => `${inner()}\\|?`,
    td: () => `\\|?${inner()}`,
    th: () => `\\|?${inner()}`,
  }[tag.replace(/\d/, '')];
  return pattern ? gap + pattern() : inner();
}

test('nothing vanishes but the markup of an element that is shown, and nothing is added', () => {
  // A link's title and a reference's definition have tests of their own.
  const inputs = fc.oneof(soup, mutated).filter((text) => !/\]:|\]\([^)]*\s|[^\P{Cc}\s]|\ufeff/u.test(text));
  fc.assert(
    fc.property(inputs, fc.boolean(), (text, inline) => {
      expect(squeeze(text)).toMatch(new RegExp(`^${sourcePattern(render(text, { inline }))}$`));
    }),
    { numRuns: 3000 },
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

test('text that skips the parser reads as it does with the parser', () => {
  const part = fc.oneof(
    fc.constantFrom(...SIGNS, ...LINKS),
    fc.constantFrom(...WORDS, '`a`', '`a *b* c`', '` a `', '`<`', '`a\\`'),
  );
  const lines = (html) =>
    html
      .replace(/<\/?p>|<\/?span[^>]*>/g, '')
      .replace(/\s*<br\/>\s*/g, '\n')
      .trim();
  let compared = 0;
  fc.assert(
    fc.property(joined(part, '', 5), fc.boolean(), (text, inline) => {
      if (!plainRuns(text, inline) || /\r|\n\s*\n|^\s*$/.test(text)) return;
      compared++;
      const piece = { text, line: 1, endLine: 1, form: 'markdown' };
      const parsed = renderPiece(piece, { dialect: inline ? 'label' : 'field', references: new Map() });
      expect(lines(htmlOf(text, { inline }))).toBe(lines(renderToStaticMarkup(parsed)));
    }),
    { numRuns: 5000 },
  );
  expect(compared).toBeGreaterThan(1000);
});

test('any input gives only known elements and safe links', () => {
  const known =
    /^(?:P|A|BR|SPAN|EM|STRONG|DEL|CODE|PRE|DIV|BUTTON|[UO]L|LI|INPUT|BLOCKQUOTE|HR|H[456]|TABLE|THEAD|TBODY|T[RHD])$/;
  fc.assert(
    fc.property(fc.oneof(soup, mutated), fc.boolean(), (text, inline) => {
      for (const element of render(text, { inline, resolveId: (id) => id }).querySelectorAll('*')) {
        expect(element.tagName).toMatch(inline ? /^(?:A|BR|SPAN|EM|STRONG|DEL|CODE)$/ : known);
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
  fc.constantFrom('[a *b*](https://x.io)', '**a *b* `c`**', 'https://x.io/a', 'www.x.com', 'a@b.c'),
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
  if (node.matches('.markup')) return '';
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
