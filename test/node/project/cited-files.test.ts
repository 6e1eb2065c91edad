import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../../src/node/files/read-report.js';
import { citedFilesOf } from '../../../src/node/project/cited-files.js';
import { imageEmbedder } from '../../../src/node/project/embed-images.js';
import { tempDir } from '../../support/temp-dir.js';

const NUMBERED = Array.from({ length: 300 }, (_, index) => `line ${index + 1}\r\n`).join('');

function project(text, { isRepository = true } = {}) {
  const outer = tempDir({
    'outside.txt': 'secret',
    'outside.png': 'secret',
    'repo/docs/plan.md': `# Plan\n\n${text}\n`,
    'repo/docs/README.md': 'of docs',
    'repo/docs/a shot.png': 'picture',
    'repo/README.md': 'of the root',
    'repo/src/cart.ts': NUMBERED,
    'repo/src/index.ts': 'a',
    'repo/src/shop/index.ts': 'b',
    'repo/src/shop/(main)/[id].tsx': 'c',
    'repo/src/결제.ts': 'd',
    'repo/src/data.bin': 'a\0b',
    'repo/.gitignore': '.env\nbuild/\n',
    'repo/.env': 'secret',
    'repo/build/out.png': 'secret',
    'repo/nested/.gitignore': 'key.pem\n',
    'repo/nested/key.pem': 'secret',
    'repo/nested/lib.ts': 'e',
    'repo/build/clone/lib.js': 'secret',
  });
  const root = join(outer, 'repo');
  for (const folder of isRepository ? ['.', 'nested', 'build/clone'] : [])
    execFileSync('git', ['init', '-q'], { cwd: join(root, folder) });
  const links = {
    'to-outside.txt': '../outside.txt',
    'to-env.txt': '.env',
    'to-git.txt': '.git/HEAD',
    'to-cart.png': 'src/cart.ts',
    up: '..',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const report = readReport(join(root, 'docs/plan.md')).value;
  return { root, report, find: citedFilesOf(report) };
}

describe('in a git work tree', () => {
  const CASES = {
    text: [
      'src/cart.ts',
      'src/cart.ts:300',
      'src/cart.ts:290-310',
      'cart.ts:2:900',
      './README.md',
      'src/shop/(main)/[id].tsx:1',
      'src/결제.ts:1',
      'nested/lib.ts',
    ],
    missing: ['src/cart.ts:301', 'src/cart.ts:0', 'src/cart.ts:1,400', 'src/ghost.ts:1', 'ghost.ts:1'],
    unknown: [
      ...[
        'src/new.ts',
        'index.ts:1',
        'src/data.bin',
        'src/shop',
        'example.com:443',
        'node:20',
        'src/.../a.ts:1',
      ],
      ...[
        '.env',
        '.env:1',
        '.env:9',
        'nested/key.pem',
        'build/clone/lib.js',
        '.git/HEAD',
        'src/../.git/config:1',
      ],
      ...[
        '../../outside.txt:1',
        '/nowhere/a.ts:1',
        'to-outside.txt',
        'to-env.txt',
        'to-git.txt',
        'up/outside.txt',
      ],
    ],
  };
  const targets = Object.values(CASES).flat();
  const { find } = project(
    `${targets.map((target) => `\`${target}\``).join(' ')} old/src/index.ts.bak README.md`,
  );

  test.each(Object.entries(CASES))('%s', (state, list) => {
    expect(list.filter((target) => find({ target }).state !== state)).toEqual([]);
  });

  test('a file that the report does not name is not given out, nor said to be missing', () => {
    for (const target of ['src/index.ts', 'src/index.ts:1', '.gitignore', 'src/other.ts:1', '', 'a\0b:1'])
      expect(find({ target })).toEqual({ state: 'unknown' });
  });

  test('the cited lines come with those around them', () => {
    const { excerpt } = find({ target: 'cart.ts:40-50,52' });
    expect(excerpt).toMatchObject({
      path: 'src/cart.ts',
      firstLine: 37,
      lineCount: 300,
      cited: [
        [40, 50],
        [52, 52],
      ],
    });
    expect([excerpt.lines[0], excerpt.lines.at(-1)]).toEqual(['line 37', 'line 55']);
  });

  test("a link starts from its file's folder, and a path in backticks from the root", () => {
    const firstLine = (isLink) => find({ target: 'README.md', from: 'plan.md', isLink }).excerpt.lines[0];
    expect([firstLine(true), firstLine(false)]).toEqual(['of docs', 'of the root']);
  });
});

test('render embeds the images of the project, and nothing else', () => {
  const sources = [
    'a%20shot.png',
    '/docs/a%20shot.png?raw=true',
    '../build/out.png',
    '../../outside.png',
    '../to-cart.png',
    '../README.md',
    'gone.png',
  ];
  const embed = imageEmbedder(project(sources.map((src) => `![](${src})`).join('\n')).report);
  const picture = `data:image/png;base64,${btoa('picture')}`;
  expect(sources.map((src) => embed(src))).toEqual([picture, picture, ...Array(5).fill(undefined)]);
});

test("without git, the project is the report's folder", () => {
  const { find } = project('README.md:1 ../README.md:1 a/ghost.ts:1 ghost.ts:1', { isRepository: false });
  const states = ['README.md:1', '../README.md:1', 'a/ghost.ts:1', 'ghost.ts:1'].map(
    (target) => find({ target }).state,
  );
  expect(states).toEqual(['text', 'unknown', 'missing', 'unknown']);
});

test('nothing is given out of a repository that git cannot read', () => {
  const { root, find } = project('README.md:1', { isRepository: false });
  mkdirSync(join(root, 'docs/.git'));
  writeFileSync(join(root, 'docs/.git/HEAD'), 'damaged');
  expect(find({ target: 'README.md:1' })).toEqual({ state: 'unknown' });
});
