import { describe, expect, test } from 'vitest';
import cases from '../../cases/prose.json';
import { htmlOf, render } from './render.js';

const OUT = 'rel="noopener noreferrer" target="_blank"';
const compact = (text, props) =>
  htmlOf(text, props).replaceAll('\n', '').replaceAll(` ${OUT}`, '').replaceAll('&quot;', '"');

test.each(cases)('$kind: $name', ({ markdown, mustShow, mustBeElement, mustNotBeElement = [] }) => {
  const field = render(markdown);
  for (const part of mustShow) expect(field.textContent).toContain(part);
  for (const tag of mustNotBeElement) expect(field.querySelector(tag)).toBeNull();
  if (mustBeElement) {
    const texts = [...field.querySelectorAll(mustBeElement.tag)].map((found) => found.textContent.trim());
    expect(texts).toContain(mustBeElement.text);
  }
});

const AS_TYPED = {
  tildes: [
    '~5 to ~10 ms',
    '3~~5회, 10~~30초',
    '좋아요~~ 감사합니다~~',
    'HEAD~1..HEAD~3',
    '~~~ wow ~~~',
    '~~~',
  ],
  globs: [
    'src/**/*.ts and lib/**/*.js',
    '**/node_modules/** and **/dist/**',
    '*.test.* files',
    '*_test.go and test_*',
    '**/*.ts and src/**',
    'src/* and lib/*',
    '*error*.log',
    'a/**/b/**/c',
    '"*" or "*"',
    "'**' or '**'",
    '*.example.com, api.*',
    '{*.js,*.ts}',
    'feature/*, release-*',
    '*/* and text/*',
    '**/a.ts, **/b.ts',
  ],
  arithmetic: [
    'a*b*c',
    '2**10 and 3**4',
    '(a+b)*(c+d)*(e)',
    'x**y + y**z',
    '(a)**2 + (b)**2',
    '단가*수량*할인율',
    '5 * 3 * 2',
    'O(n*m) or O(n*k)',
  ],
  code: [
    '*args, **kwargs',
    'f(*a, **k) and g(*b, **j)',
    '**kwargs and x**y',
    'COUNT(*) and SUM(*)',
    '/* a */ and /** b */',
    '/*a*/',
    'int *p, char* q',
    '.*foo.*',
    '*ptr and [a-z]*',
    '****1234 and ****5678',
    '***-**-1234',
    'a***@x and b***@y',
    'don`t and can`t do',
  ],
  names: [
    '__init__',
    '__proto__ and __dirname',
    '__init__ and __del__',
    '__init__()',
    'obj.__class__.__name__',
    '__init__을 고친다',
    'a/_private_/b',
    '_private_.py',
    'snake_case_name',
    '_foo_bar_',
    '_id and class_',
    '__DEV__',
    '<a>_<b> and <c>_<d>',
    '_.map and _.get',
    'for _ in x, _ in y',
    '__init__.py와 __main__.py',
  ],
  backslashes: [
    '\\\\server\\share\\_dir',
    'C:\\_tmp',
    'C:\\logs\\*.txt',
    'logs\\*',
    '.\\_build',
    '\\(a\\) or \\{b\\}',
    'a\\.b',
    '\\[ERROR\\]',
    'a\\|b',
    '"say \\"hi\\""',
    'src\\__tests__',
    '%APPDATA%\\_x',
    '\\$HOME',
    'ends in \\',
    '\\<word\\>',
    '^\\*+$',
    'a \\\\ b',
    'config\\_default.yml',
  ],
  html: [
    '<div>a</div>',
    '<!-- note -->',
    '<img src=x onerror=alert(1)>',
    'a < b > c',
    '<T extends U>',
    '<?php ?>',
    '<std::string>',
    '<urn:x:y>',
  ],
  entities: ['Escape it as &lt; first', 'turns & into &amp;', '&#0; and &#8203;', 'a&b;c', 'R&D'],
  references: ['[1]: the first', '[^1] and [^note]', '[^1]: a note', '[a][b]', 'm[0][1]', '[x]', '[ ] open'],
  targets: [
    '[x](javascript:alert(1))',
    '[a](./b.md "title")',
    '[a](#top)',
    '[a](//example.com)',
    '[a](data:text/html,x)',
    '[a]()',
    '![alt](https://example.com/a.png "t")',
    '[](https://example.com)',
    'git@github.com:org/repo.git',
    'react@18.2.0',
    'icon@2x.png',
    'ftp://example.com',
  ],
  markers: [
    '# of retries',
    '#123 is fixed',
    '#',
    '- 5 degrees',
    '+ 3',
    '+ added',
    '-',
    '*',
    '>',
    '>5',
    '> 5 retries',
    '>>> print(1)',
    '>= 2',
    '404. Not found',
    '26. 5. 17. 배포',
    '1. 5. 2026',
    '007. Bond',
    '1.',
    '* * * * *',
    '*/5 * * * *',
    '---',
    '***',
    '```',
    '| a | b |',
  ],
};

describe.each(Object.entries(AS_TYPED))('%s stay as typed', (_, texts) => {
  test.each(texts)('%s', (text) => {
    for (const field of [render(text), render(text, { inline: true })]) {
      expect(field.textContent).toBe(text);
      expect(field.children).toHaveLength(0);
    }
  });
});

test.each([
  ['***both***', '<em><strong>both</strong></em>'],
  ['**a *b***', '<strong>a <em>b</em></strong>'],
  ['***a** b*', '<em><strong>a</strong> b</em>'],
  ['**a**/**b**', '<strong>a</strong>/<strong>b</strong>'],
  ['**API**s and **Note:**this', '<strong>API</strong>s and <strong>Note:</strong>this'],
  [
    '**/api/users** and **src/api/** and **.env**',
    '<strong>/api/users</strong> and <strong>src/api/</strong> and <strong>.env</strong>',
  ],
  ['**use src/**/*.ts here**', '<strong>use src/**/*.ts here</strong>'],
  ['**__init__.py**', '<strong>__init__.py</strong>'],
  ['*args and *this*', '*args and <em>this</em>'],
  ['(_so_), __very much__.', '(<em>so</em>), <strong>very much</strong>.'],
  ['이것은**"중요"**합니다', '이것은<strong>"중요"</strong>합니다'],
  ['**`id`**를 *강조*하고 _이것_도', '<strong><code>id</code></strong>를 <em>강조</em>하고 <em>이것</em>도'],
  ['**two\nlines**', '<strong>two<br/>lines</strong>'],
  ['`` a`b `` and `*x* <br> E-1`', '<code>a`b</code> and <code>*x* &lt;br&gt; E-1</code>'],
  ['user\\_id, 2\\*3, \\`a\\`, \\[not a link\\]', 'user_id, 2*3, `a`, [not a link]'],
  ['\\# one\n1\\. two', '# one<br/>1. two'],
  ['a &amp; b &mdash; c', 'a &amp; b — c'],
  ['run \\\n  --fast', 'run \\<br/>  --fast'],
  ['[**a**](https://x.io/a_(b) "Title")', '<a href="https://x.io/a_(b)"><strong>a</strong></a> "Title"'],
  ['<https://x.io>', '<a href="https://x.io">https://x.io</a>'],
  ['(www.x.com), a@b.c.', '(<a href="https://www.x.com">www.x.com</a>), <a href="mailto:a@b.c">a@b.c</a>.'],
  [
    'https://x.io/wiki/멱등성 https://x.io/에서',
    '<a href="https://x.io/wiki/멱등성">https://x.io/wiki/멱등성</a> <a href="https://x.io/">https://x.io/</a>에서',
  ],
  [
    '(https://x.io/a)를, a@b.io로',
    '(<a href="https://x.io/a">https://x.io/a</a>)를, <a href="mailto:a@b.io">a@b.io</a>로',
  ],
  ['1. a\n1. b\n7. c', '<ol><li value="1">a</li><li value="1">b</li><li value="7">c</li></ol>'],
  [
    '1. a\n  - b\n    - c\n2. d',
    '<ol><li value="1">a<ul><li>b<ul><li>c</li></ul></li></ul></li><li value="2">d</li></ol>',
  ],
  ['1. a\n\n404. Not found', '<ol><li value="1">a</li></ol><p>404. Not found</p>'],
  ['1) 2026.', '<ol><li value="1">2026.</li></ol>'],
  ['Then:\n3. c\n4. d', '<p>Then:</p><ol><li value="3">c</li><li value="4">d</li></ol>'],
  ['- 5 files\n- 3 tests', '<ul><li>5 files</li><li>3 tests</li></ul>'],
  ['- old\n+ new', '- old<br/>+ new'],
  ['- a\n  - b\n- >= 2', '<ul><li>a<ul><li>b</li></ul></li><li>&gt;= 2</li></ul>'],
  ['- [x] a', '<ul><li><input type="checkbox" disabled="" aria-label="Done" checked=""/> a</li></ul>'],
  ['> a\n> b\n\nc', '<blockquote><p>a<br/>b</p></blockquote><p>c</p>'],
  ['  + new\n  - old', '+ new<br/>  - old'],
  ['+ a\n  - b\n+ c', '<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>'],
  ['[see https://x.io]', '[see <a href="https://x.io">https://x.io</a>]'],
  ['https://x.io\\*a', '<a href="https://x.io">https://x.io</a>\\*a'],
  ['a<br>\nb', 'a<br/>b'],
  ['Title\n===', 'Title<br/>==='],
  [
    'a | b\n:-:|--:\n1 | 2 | 3\nafter',
    '<div class="table-scroll" tabindex="0"><table><thead><tr><th class="align-center">a</th><th class="align-right">b</th></tr></thead>' +
      '<tbody><tr><td class="align-center">1</td><td class="align-right">2 | 3</td></tr></tbody></table></div><p>after</p>',
  ],
  [
    '```ts title="a.ts"\n  *a* \\_\n```',
    '<div class="code-block"><div class="code-info">ts title="a.ts"</div><pre tabindex="0"><code>  *a* \\_</code></pre>' +
      '<button type="button" data-copy="" aria-label="Copy"></button></div>',
  ],
])('%j', (text, html) => expect(compact(text)).toBe(html));

test('a pipe in code divides no cells, in the header or past the last column', () => {
  const cells = render('| `a|b` | c |\n|-|-|\n| `d|e` | f | g |').querySelectorAll('th, td');
  expect([...cells].map((cell) => cell.textContent)).toEqual(['a|b', 'c', 'd|e', 'f | g']);
});

test.each([
  ['| x || y | z |', ['x || y', 'z']],
  ['| on|off|auto | z |', ['on|off|auto', 'z']],
  ['| `a|b` or c|d | z |', ['a|b or c|d', 'z']],
  ['|x|y|z|', ['x', 'y|z']],
  ['| x ||', ['x', '']],
])('a pipe that joins words moves no text under another heading: %s', (row, expected) => {
  const cells = render(`| a | b |\n|-|-|\n${row}`).querySelectorAll('td');
  expect([...cells].map((cell) => cell.textContent)).toEqual(expected);
});

test('an external link opens apart from the page', () => {
  expect(htmlOf('[a](https://x.io)')).toBe(`<a href="https://x.io" ${OUT}>a</a>`);
});

test('ids link to their rows, but not in code, a link or an address', () => {
  const resolveId = (id) => ({ 'E-001': 'E-001', 'F-002': 'E-007' })[id];
  expect(
    compact('E-001은 **F-002**, E-404, `E-001`, [E-001](https://x.io) https://x.io/E-001', { resolveId }),
  ).toBe(
    '<a class="ref" href="#E-001">E-001</a>은 <strong><a class="ref" href="#E-007">F-002</a></strong>, E-404, <code>E-001</code>, ' +
      '<a href="https://x.io">E-001</a> <a href="https://x.io/E-001">https://x.io/E-001</a>',
  );
});

test('a field that fails to render is shown whole as plain text', () => {
  const resolveId = () => {
    throw new Error('broken');
  };
  expect(htmlOf('**See** E-001', { resolveId })).toBe('<span class="verbatim">**See** E-001</span>');
});

test('inline prose keeps block markers as typed', () => {
  expect(compact('1. **a**\n- b', { inline: true })).toBe('1. <strong>a</strong><br/>- b');
});

test('headings follow on from the level above the field', () => {
  expect(compact('## a')).toBe('<h4 aria-level="3">a</h4>');
  expect(compact('### a\n# B\n#### c#', { under: 3 })).toBe('<h4>a</h4><h4>B</h4><h5>c#</h5>');
});

test('CRLF gives the same page as LF', () => {
  const text = '# A\n\n- b\n  c\n\n```\nd\ne\n```\n|f|\n|-|\n|g|';
  expect(htmlOf(text.replaceAll('\n', '\r\n'))).toBe(htmlOf(text));
});

describe('size', () => {
  test('a long document is still Markdown', () => {
    const html = htmlOf('## Part\n\nSome **bold** text.\n\n- a\n- b\n\n'.repeat(5000));
    expect(html.match(/<strong>/g)).toHaveLength(5000);
  });

  test('a long table is one table, and a long list one list', () => {
    const table = htmlOf(`|a|b|\n|-|-|\n${'|`x`|y|\n'.repeat(5000)}`);
    expect([table.match(/<table>/g).length, table.match(/<tr>/g).length]).toEqual([1, 5001]);
    const list = htmlOf(Array.from({ length: 1500 }, (_, index) => `${index + 1}. a`).join('\n'));
    expect([list.match(/<ol>/g).length, list.match(/<li /g).length]).toEqual([1, 1500]);
  });

  test.each([
    ['blank lines', '*a*\n\n- b\n'.repeat(50)],
    ['thousands of lines', '*a* `b`\n'.repeat(5000)],
    ['a line of JSON', `${JSON.stringify(Array(5000).fill('**a**'))}\n`],
  ])('fenced code with %s is one block', (_, code) => {
    const field = render(`Run:\n\`\`\`\n${code}\`\`\`\n**after**`);
    expect([...field.querySelectorAll('pre, strong')].map((found) => found.textContent)).toEqual([
      code.trimEnd(),
      'after',
    ]);
  });

  test.each([
    ['crowded signs', '*_*_[a](\n'.repeat(1000).trim()],
    ['a line of JSON', JSON.stringify(Array(12_000).fill({ a: '**b** `c`' }))],
    ['nested quotes', `${'> '.repeat(3000)}deep`],
    ['nested lists', `${'- '.repeat(3000)}deep`],
    ['one huge list item', `- a\n${'  - **b**\n'.repeat(3000)}`.trim()],
  ])('%s is shown whole as plain text', (_, text) => expect(render(text).textContent).toBe(text));
});
