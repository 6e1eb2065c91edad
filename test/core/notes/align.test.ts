import { expect, test } from 'vitest';
import { align, sourceSpanOf } from '../../../src/core/notes/align.js';

// The selection is written ‹so› in the rendered text.
test.each([
  ['a **bold** word', 'a ‹bold word›', '**bold** word'],
  ['a **bold** word', 'a ‹bold› word', '**bold**'],
  ['a **very bold** word', 'a very ‹bold› word', 'bold'],
  ['run `npm test` now', '‹run npm test› now', 'run `npm test`'],
  ['see [it](https://the.example/the) the end', 'see it ‹the› end', 'the', 34],
  ['see [it](a.md) now', 'see ‹it› now', '[it](a.md)'],
  ['`a[0](x)` and x', 'a[0](‹x›) and x', 'x', 6],
  ['1. 1 thing', '‹1› thing', '1', 3],
  ['- -5 degrees', '‹-5› degrees', '-5', 2],
  ['- [x] x marks it', '‹x› marks it', 'x', 6],
  ['> one\n> two', 'o‹ne tw›o', 'ne\n> tw'],
  ['```ts\ntype A = 1;\n```', '‹type› A = 1;', 'type', 6],
  ['````md\n```ts\nts\n```\n````', '```ts\n‹ts›\n```', 'ts', 13],
  ['| a | b |\n|---|---|\n| - | c |', 'a | b\n‹-› | c', '-', 22],
  ['one<br>broken', 'one\n‹broken›', 'broken', 7],
  ['![a picture](p.png) after it', '‹after› it', 'after', 20],
  ['once[^why] more', 'once1 ‹more›', 'more', 11],
  ['한글 **굵게**는 좋다', '한글 ‹굵게는› 좋다', '**굵게**는'],
])('in %j, %j is %j', (source, selection, expected, at = source.indexOf(expected)) => {
  const rendered = selection.replace(/[‹›]/g, '');
  const span = [selection.indexOf('‹'), selection.indexOf('›') - 1];
  expect(sourceSpanOf(align(rendered, source), source, span)).toEqual([at, at + expected.length]);
});
