import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { importMarkdown } from '../src/core/markdown/import.js';
import { CLI, runCli } from './support/run-cli.js';
import { tempDir } from './support/temp-dir.js';

const ROOT = resolve(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const read = (page) => readFileSync(resolve(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, block]) => block);
const anchorsOf = (path) =>
  importMarkdown([{ name: path, text: read(path) }]).files[0].headings.map(({ slug }) => slug);

test.each(PAGES)('every link and source path in %s leads somewhere', (page) => {
  const prose = read(page).replace(/^(`{3,}).*?^\1$/gms, '');
  const links = [...prose.replace(/`[^`\n]*`/g, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? resolve(ROOT, dirname(page), file) : resolve(ROOT, page);
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  const sources = [
    ...prose.matchAll(/`((?:src\/(?:core|ui|node|entries)|tools|schemas|e2e|test)\/[\w./-]*)`/g),
  ];
  const missing = sources.filter(([, path]) => !existsSync(join(ROOT, path)));
  expect([...broken, ...missing].map(([found]) => found)).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('the examples of the commands run in order', () => {
  const script = blocksOf('docs/commands.md', 'sh')
    .join('')
    .replaceAll('/tmp/command-examples', join(tempDir(), 'examples'))
    // `open` waits for a person, and has tests of its own.
    .replace(/^final-report open .*$/m, '')
    .replaceAll(/^final-report /gm, `"${process.execPath}" "${CLI}" `);
  const output = execFileSync('sh', ['-ec', script], { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });
  expect(output).toMatch(
    /round-1\/plan\.html.*Outcome: revise.*may not go on.*"revision-requested".*fits the report/s,
  );
});

test('the example of a record is valid', () => {
  const cwd = tempDir({ 'example.data.json': blocksOf('docs/report-format.md', 'json')[0] });
  expect(runCli(['validate', 'example.data.json'], { cwd })).toMatchObject({ status: 0, stderr: '' });
});
