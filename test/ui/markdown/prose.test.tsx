import { describe, expect, test } from 'vitest';
import { fieldHeadings } from '../../../src/ui/markdown/field-headings.js';
import cases from '../../cases/prose.json';
import { htmlOf, render } from './render.js';

const OUT = 'rel="noopener noreferrer" target="_blank"';
/** A faint mark is written in braces. */
const compact = (text, props) =>
  htmlOf(text, props)
    .replaceAll('\n', '')
    .replaceAll(` ${OUT}`, '')
    .replaceAll('&quot;', '"')
    .replace(/<span class="markup">(.)<\/span>/g, '{$1}');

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
    'find . -name *config*',
    '**/tmp and logs**',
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
    "LIKE '_a_'",
    '__very much__',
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
    'logs\\_old',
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
  entities: [
    'Escape it as &lt; first',
    'turns & into &amp;',
    '&#0; and &#8203;',
    'a&b;c',
    'R&D',
    'Replace &nbsp; with a space',
  ],
  references: ['[1]: the first', '[^1] and [^note]', '[a][b]', 'm[0][1]', '[x]', '[ ] open'],
  targets: [
    '[x](javascript:alert(1))',
    '[a](data:text/html,x)',
    '[a]()',
    '[](https://example.com)',
    'git@github.com:org/repo.git',
    'react@18.2.0',
    'icon@2x.png',
    'ftp://example.com',
  ],
  markers: [
    '#123 is fixed',
    '#',
    '+ 3',
    '+ added',
    '-',
    '*',
    '>',
    '>5',
    '>>> print(1)',
    '>= 2',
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
      expect(field.textContent.trim()).toBe(text);
      expect(field.querySelector('strong, del, a, code, blockquote, hr')).toBeNull();
    }
  });
});

const BOX = '<input type="checkbox" disabled="" aria-label="Not done" class="task-box"/>';

test.each([
  ['rm -rf *tmp* and _so_', 'rm -rf {*}<em>tmp</em>{*} and {_}<em>so</em>{_}'],
  ['***both***', '{*}<em><strong>both</strong></em>{*}'],
  ['**Step 2: List the files in tests/**', '<strong>Step 2: List the files in tests/</strong>'],
  ['**API**s and **.env**', '<strong>API</strong>s and <strong>.env</strong>'],
  ['**use src/**/*.ts or lib/* here**', '<strong>use src/**/*.ts or lib/* here</strong>'],
  ['**__init__.py**', '<strong>__init__.py</strong>'],
  ['이것은**"중요"**합니다', '이것은<strong>"중요"</strong>합니다'],
  ['**two\nlines**', '<strong>two<br/>lines</strong>'],
  ['`` a`b `` and `*x* <br> E-1`', '<code>a`b</code> and <code>*x* &lt;br&gt; E-1</code>'],
  ['user\\_id, \\"x\\", a\\b', 'user{\\}_id, {\\}"x{\\}", a\\b'],
  ['run \\\n  --fast', 'run {\\}<br/><span class="spaces">  </span>--fast'],
  [
    '<kbd>Ctrl</kbd> H<sub>2</sub> x<sup>**2**</sup> <kbd>',
    '<kbd>Ctrl</kbd> H<sub>2</sub> x<sup><strong>2</strong></sup> &lt;kbd&gt;',
  ],
  ['a <!-- *b* -->', 'a <span class="html-comment">&lt;!-- *b* --&gt;</span>'],
  ['<!--\n# a\n\n- b\n--> c', '<span class="html-comment">&lt;!--<br/># a<br/><br/>- b<br/>--&gt;</span> c'],
  [
    '<details>\n<summary>**More**</summary>\n\n- a\n</details>',
    '<details><summary><strong>More</strong></summary><ul><li>a</li></ul></details>',
  ],
  [
    '<details open><summary>a</summary>b</details>',
    '<details open=""><summary>a</summary><p>b</p></details>',
  ],
  ['<details>\n\nnever closed', '<p>&lt;details&gt;</p><p>never closed</p>'],
  ['a<br>\nb', 'a<br/>b'],
  ['Title\n===', 'Title<br/>==='],
  ['\u001b[31mFAIL\u001b[0m', '<span class="ansi-red">FAIL</span>'],
  ['API של המערכת?', '<p dir="rtl">API של המערכת?</p>'],
  ['- **שלום**', '<ul dir="rtl"><li dir="rtl"><strong>שלום</strong></li></ul>'],
  [
    '[**a**](https://x.io/a_(b) "Title")',
    '<a href="https://x.io/a_(b)" title="Title"><strong>a</strong></a>',
  ],
  [
    '[lock.ts](src/lock.ts)',
    '<span class="file-link" title="src/lock.ts" data-cite="src/lock.ts">lock.ts</span>',
  ],
  ['(www.x.com), a@b.c.', '(<a href="https://www.x.com">www.x.com</a>), <a href="mailto:a@b.c">a@b.c</a>.'],
  ['https://x.io/_a_/__b__.py', '<a href="https://x.io/_a_/__b__.py">https://x.io/_a_/__b__.py</a>'],
  [
    '(https://x.io/a)를, a@b.io로',
    '(<a href="https://x.io/a">https://x.io/a</a>)를, <a href="mailto:a@b.io">a@b.io</a>로',
  ],
  ['See [it][A].\n\n[a]: https://x.io', 'See <a href="https://x.io">it</a>.'],
  ['See [C-2].\n\n[C-2]: unresolved', '<p>See [C-2].</p><p>[C-2]: unresolved</p>'],
  [
    'Claim[^1]\n\n[^1]: Proof',
    '<p>Claim<sup class="footnote-use"><a href="#text-note-1" id="text-note-1-use">[1]</a></sup></p>' +
      '<div class="footnote" id="text-note-1"><a href="#text-note-1-use">1</a> <div><p>Proof</p></div></div>',
  ],
  [
    '> [!WARNING]\n> Hot',
    '<blockquote data-alert="warning"><strong class="alert-title">Warning</strong><p>Hot</p></blockquote>',
  ],
  ['> a\n> b\n\nc', '<blockquote><p>a<br/>b</p></blockquote><p>c</p>'],
  ['1. a\n1. b\n7. c', '<ol><li value="1">a</li><li value="1">b</li><li value="7">c</li></ol>'],
  [
    '1. a\n  - b\n    - c\n2. d',
    '<ol><li value="1">a<ul><li>b<ul><li>c</li></ul></li></ul></li><li value="2">d</li></ol>',
  ],
  ['- a\n- >= **2**', '<ul><li>a</li><li>&gt;= <strong>2</strong></li></ul>'],
  [
    '- [ ]* 2.1 Test',
    `<ul class="contains-task-list"><li class="task-list-item">${BOX} {*} 2.1 Test</li></ul>`,
  ],
])('%j', (text, html) => expect(compact(text)).toBe(html));

test.each([
  '    if dry_run:\n        log(path)\n    delete(path)',
  'services:\n  web:\n    ports:\n      - 80:80\nname: x',
  'src/\n├── a.ts   # entry\n│   └── b.ts',
  'Traceback:\n  File "a.py"\n\tboom',
])('the spaces of %j are kept', (text) => {
  const field = render(text);
  expect(field.textContent).toBe(text);
  for (const spaces of field.querySelectorAll('.spaces')) spaces.remove();
  expect(field.textContent).not.toMatch(/^[ \t]| {2}/m);
});

test('the signs of an unfenced diff stay', () => {
  expect([...render('- old\n+ new').querySelectorAll('li')].map((item) => item.textContent)).toEqual([
    '- old',
    '+ new',
  ]);
});

test.each([
  ['| `a|b` | c |\n|-|-|\n| `d|e` and `f` | g |', ['a|b', 'c', 'd|e and f', 'g']],
  ['| a | b |\n|-|-|\n| x | y | z |', ['a', 'b', '', 'x', 'y', 'z']],
  ['| a | b |\n|-|-|\n| x \\| y | \\* |', ['a', 'b', 'x | y', '\\*']],
  ['| a | b |\n|-|-|\n| ` | ` |', ['a', 'b', '`', '`']],
])('no cell of %j is dropped', (text, cells) => {
  expect([...render(text).querySelectorAll('th, td')].map((cell) => cell.textContent)).toEqual(cells);
});

test('a fence keeps its text and its whole first line', () => {
  const field = render('```ts title="a.ts"\n  *a* \\_ | `b|c` | d\n-|-\n```');
  expect([...field.querySelectorAll('.code-info, pre')].map((part) => part.textContent)).toEqual([
    'ts title="a.ts"\n',
    '  *a* \\_ | `b|c` | d\n-|-',
  ]);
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

test("a long field's headings have the ids that the contents list", () => {
  const text = `# One\n\n${'word '.repeat(500)}\n\n\`\`\`\n# no\n\`\`\`\n## **Two**\n\n[up](#one)`;
  const field = render(text, { path: 'a[0].b' });
  const shown = [...field.querySelectorAll('[id]')].map(({ id, textContent }) => ({ id, text: textContent }));
  expect(shown.map(({ text }) => text)).toEqual(['One', 'Two']);
  expect(fieldHeadings({ path: 'a[0].b', text })).toMatchObject(shown);
  expect(field.querySelector('a').getAttribute('href')).toBe(`#${shown[0].id}`);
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

  test('a long table keeps every row under its head, and a long list every item and its depth', () => {
    const table = render(`|a|b|\n|-|-|\n${'|`x`|y|\n'.repeat(1500)}`);
    expect(table.querySelectorAll('tbody > tr')).toHaveLength(1500);
    expect(
      new Set([...table.querySelectorAll('table')].map((slice) => slice.querySelector('th').textContent)),
    ).toEqual(new Set('a'));
    expect(table.querySelectorAll('thead > tr:not([data-chrome])')).toHaveLength(1);
    const list = render(
      `1. a\n${Array.from({ length: 1500 }, (_, index) => `   ${index + 1}. b`).join('\n')}`,
    );
    expect([...list.querySelectorAll('li li')].map((item) => Number(item.getAttribute('value')))).toEqual(
      Array.from({ length: 1500 }, (_, index) => index + 1),
    );
    expect(list.textContent.replace(/\s/g, '')).toBe(`a${'b'.repeat(1500)}`);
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
    ['crowded signs', '*_*_[a](\n'.repeat(200).trim()],
    ['a line of JSON', JSON.stringify(Array(12_000).fill({ a: '**b** `c`' }))],
    ['nested quotes', `${'> '.repeat(3000)}deep`],
    ['nested lists', `${'- '.repeat(3000)}deep`],
    ['a table of 200 columns', `${'|a'.repeat(200)}\n${'|-'.repeat(200)}`],
  ])('%s is shown whole as plain text', (_, text) => expect(render(text).textContent).toBe(text));
});
