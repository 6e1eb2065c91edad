import { once } from 'node:events';
import { createServer } from 'node:http';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { tempDir } from '../test/support/temp-dir.js';
import { test } from './support/served.js';
import { expect, placeReport, renderPage } from './support/viewer.js';

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

const TYPESCRIPT = `const tag = "<b>&amp;😀"; // why\n\tif (tag) return 42;  `;

/** A sample of each language, with one run of it and the kind that the run must get. */
const SAMPLES = [
  ['bash', 'echo "hi"', 'string', '"hi"'],
  ['json', '{"a": 17}', 'constant', '17'],
  ['css', 'a { color: red }', 'constant', 'color'],
  ['dart', 'final x = 1;', 'keyword', 'final'],
  ['markdown', '# Title', 'name', '# Title'],
  ['sql', 'SELECT 1', 'keyword', 'SELECT'],
  ['js', 'let y', 'keyword', 'let'],
  ['go', 'func main() {}', 'keyword', 'func'],
  ['yml', 'a: b # note', 'comment', '# note'],
  ['python', 'def f(): pass', 'keyword', 'def'],
  ['diff', '-old\n+new', 'added', '+new'],
];

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40"/></svg>';

const PLAN = [
  '# Made-up plan',
  'See `src/cart.ts:2`, cart.ts:3, `src/cart.ts:99`, `src/ghost.ts:1`, `src/new.ts`, `.env` and [the cart](../src/cart.ts#L1).',
  '![A sketch](sketch.svg) ![A badge](https://example.invalid/badge.png)',
  fence('ts', TYPESCRIPT),
  fence('mermaid', 'flowchart LR\n  Cart --> Till["<script>alert(1)</script>"]\n  click Cart call alert(1)'),
  fence('mermaid', 'flowchart LR\n  A[Pay (card)] --> B'),
  fence('', '\u001b[31mFAIL\u001b[0m cart'),
  '## Languages',
  ...SAMPLES.map(([language, code]) => fence(language, code)),
  '## Long',
  fence('rust', Array.from({ length: 3000 }, (_, line) => `let n = ${line + 1000};`).join('\n')),
].join('\n\n');

function placePlan() {
  const root = tempDir({
    'docs/plan.md': PLAN,
    'docs/sketch.svg': PICTURE,
    'src/cart.ts': 'import a from "a";\nexport const secretSum = 1;\n// end\n',
    '.gitignore': '.env\n',
    '.env': 'KEY=1\n',
  });
  execFileSync('git', ['init', '-q'], { cwd: root });
  return join(root, 'docs/plan.md');
}

const coloured = (page, kind) =>
  page.evaluate(
    (name) =>
      [...(CSS.highlights.get(name) ?? [])].map((range) =>
        range.startContainer.data.slice(range.startOffset, range.endOffset),
      ),
    kind,
  );

const svgOf = async (image) => decodeURIComponent(await image.getAttribute('src'));

for (const way of ['spa', 'rendered', 'served']) {
  test(`${way}: code is coloured and diagrams are drawn, with no outside request`, async ({
    page,
    context,
    spaUrl,
    serve,
  }) => {
    const path = placePlan();
    const hosts = new Set();
    context.on('request', (request) => hosts.add(new URL(request.url()).hostname));
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    if (way === 'spa') {
      await page.goto(spaUrl);
      await page.locator('input[type=file]').setInputFiles(path);
    } else await page.goto(way === 'served' ? (await serve([path])).url : renderPage(path));

    const first = page.locator('.code-block').first();
    await expect.poll(() => coloured(page, 'string')).toContain('"<b>&amp;😀"');
    await first.getByRole('button', { name: 'Copy' }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(TYPESCRIPT);
    // A note's mark splits the text, and the colours follow.
    await first.locator('code').evaluate((code) => {
      const range = new Range();
      range.setStart(code.firstChild, 2);
      range.setEnd(code.firstChild, 8);
      range.surroundContents(document.createElement('mark'));
    });
    await expect
      .poll(() => coloured(page, 'keyword'))
      .toEqual(expect.arrayContaining(['co', 'nst', 'return']));

    const [drawn, broken] = await page.locator('.code-block:has(.diagram-source)').all();
    expect(await svgOf(drawn.locator('img'))).toMatch(/prefers-color-scheme:dark.*>Cart</);
    await expect(drawn.locator('pre')).toBeHidden();
    await drawn.locator('summary').click();
    await expect(drawn.locator('pre')).toBeVisible();
    await expect(broken.locator('.diagram')).toContainText(/cannot be drawn.*line 2/);
    await expect(broken.locator('pre')).toBeVisible();
    await expect(page.locator('pre:has(.ansi-red)')).toHaveText('FAIL cart');

    for (const [language, , kind, run] of SAMPLES) {
      await page.locator('.code-info').getByText(language, { exact: true }).scrollIntoViewIfNeeded();
      await expect.poll(() => coloured(page, kind), language).toContain(run);
    }
    await page.locator('pre[data-grammar=rust]').evaluate((block) => block.scrollIntoView({ block: 'end' }));
    await expect.poll(() => coloured(page, 'constant')).toContain('3999');
    expect(await coloured(page, 'constant')).not.toContain('1000');

    await expect(page.getByRole('link', { name: 'A badge' })).toHaveAttribute(
      'href',
      'https://example.invalid/badge.png',
    );
    if (way !== 'spa') {
      await page.locator('.image').first().scrollIntoViewIfNeeded();
      await expect(page.locator('.image img')).toHaveJSProperty('naturalWidth', 120);
    }
    expect([...hosts].filter((host) => !['', '127.0.0.1', 'localhost'].includes(host))).toEqual([]);
  });
}

test('a served page previews cited lines, and marks citations that lead nowhere', async ({ page, serve }) => {
  await page.goto((await serve([placePlan()])).url);
  await expect(page.locator('[data-preview]')).toHaveText(['src/cart.ts:2', 'cart.ts:3', 'the cart']);
  await expect(page.locator('[data-missing]')).toHaveText(['src/cart.ts:99', 'src/ghost.ts:1']);

  const preview = page.locator('#file-preview');
  await page.locator('[data-preview]').first().hover();
  await expect(preview.locator('mark')).toHaveText('export const secretSum = 1;');
  await expect.poll(() => coloured(page, 'keyword')).toContain('export');
  await page.locator('[data-preview]').nth(1).press('Enter');
  await expect(preview.locator('mark')).toHaveText('// end');
  await page.keyboard.press('Escape');
  await expect(preview).toHaveCount(0);
  await expect(page.locator('[data-preview]').nth(1)).toBeFocused();

  const imageUrl = new URL(await page.locator('.image img').evaluate((image) => image.src));
  expect((await page.request.get(imageUrl.href)).headers()['content-disposition']).toBe('attachment');
  const ask = (target) =>
    page.request.get(new URL(`lines?cited=${JSON.stringify({ target })}`, imageUrl).href);
  const replies = await Promise.all(['src/cart.ts', '.env', '.gitignore', '.git/HEAD', 7].map(ask));
  expect(replies.map((reply) => reply.status())).toEqual([200, 404, 404, 404, 404]);

  await page.locator('.diagram.problem').waitFor();
  expect((await new AxeBuilder({ page }).include('[data-file]').analyze()).violations).toEqual([]);
});

test('a record gets the same, and a rendered file carries only the scripts that it needs and no source code', async ({
  page,
}) => {
  const htmlOf = (url) => readFileSync(fileURLToPath(url), 'utf8');
  const carried = (url) => htmlOf(url).match(/(?<=id="worker:)\w+/g);
  const record = JSON.parse(readFileSync('test/cases/sidecar/analysis.data.json', 'utf8'));
  const withText = (userExplanation) => renderPage(placeReport({ ...record, userExplanation }));

  expect(carried(withText('No code, though it says data-grammar="mermaid".'))).toBeNull();
  const url = withText(`Run:\n\n${fence('sql', 'SELECT 1')}`);
  expect(carried(url)).toEqual(['highlight', 'sql']);
  await page.goto(url);
  await expect.poll(() => coloured(page, 'keyword')).toEqual(['SELECT']);
  expect(htmlOf(renderPage(placePlan()))).not.toContain('secretSum');
});

test('a served page colours its first screen while the rest is still on its way', async ({ page, serve }) => {
  const served = new URL((await serve([placePlan()])).url);
  const relay = createServer(async ({ url, headers }, response) => {
    try {
      const reply = await fetch(new URL(url, served));
      const body = await reply.text();
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
      if (headers['sec-fetch-dest'] === 'document')
        response.write(body.slice(0, body.lastIndexOf('</main>')));
      else response.end(body);
    } catch {
      // Some requests are still open when the test ends.
      response.destroy();
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${relay.address().port}${served.pathname}`, { waitUntil: 'commit' });
    await expect.poll(() => coloured(page, 'keyword')).toContain('const');
    expect(await page.evaluate(() => document.readyState)).toBe('loading');
  } finally {
    await page.close();
    relay.close().closeAllConnections();
  }
});
