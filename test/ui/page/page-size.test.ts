import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptAndStyleBytes } from '../../support/page-size.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';

const LIMIT = 400_000;

const pageOf = (...args) => readFileSync(runCli(['render', ...args]).stdout.trim(), 'utf8');

test('the page of each example record has under 400 KB of script and style, highlighter included', () => {
  const folder = tempDir();
  cpSync('public/examples', folder, { recursive: true });
  const names = readdirSync(folder).filter((name) => name.endsWith('.data.json'));
  const run = (seq) => join(folder, `final-report-implementation-planning-${seq}.data.json`);
  const renders = [...names.map((name) => [join(folder, name)]), [run('002'), '--previous', run('001')]];
  const pages = renders.map((args) => pageOf(...args));

  const hasCodeAndChanges = (page) => page.includes('id="worker:highlight"') && page.includes('id="changes"');
  expect(pages.some(hasCodeAndChanges)).toBe(true);
  expect(pages.some((page) => page.includes('<html lang="ko">'))).toBe(true);
  for (const [index, page] of pages.entries())
    expect(scriptAndStyleBytes(page), renders[index].join(' ')).toBeLessThan(LIMIT);
});

test('so has the page of a plan with code in six languages', () => {
  const languages = ['typescript', 'css', 'sql', 'bash', 'python', 'yaml'];
  const plan = `# Plan\n\n${languages.map((language) => `~~~${language}\ncode\n~~~\n`).join('\n')}`;
  const page = pageOf(join(tempDir({ 'plan.md': plan }), 'plan.md'));

  expect(page.match(/(?<=id="worker:)\w+/g)).toEqual(['highlight', ...languages]);
  expect(scriptAndStyleBytes(page)).toBeLessThan(LIMIT);
});
