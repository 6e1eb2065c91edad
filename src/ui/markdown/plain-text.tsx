// Most fields of a record are a sentence or two, with at most a name in backticks. Setting the parser up for each
// would cost more than all else that the page does, so these skip it.
import { Fragment, type ReactNode } from 'react';
import { ansiText } from '../code/ansi.js';
import { linkedText, type ResolveId } from './linked-text.js';

/** An underscore inside a word, a single tilde and a backslash before a letter mean nothing. */
const SPAN_SIGNS = /[`*]|(?<![a-z\d])_|~~|\\(?:[!-/:-@[-`{-~]|$)|<[a-z/!]|\][(:]|\w@|:\/\/|www\./im;
const BLOCK_SIGNS = /^[ \t]*(?:[>#+|:-]|\d+[.)]|$)|^[ \t]|[ \t]$/m;

/** Between single backticks on one line, with no space at either end. */
const SIMPLE_CODE = /(?<!`)`([^`\s](?:[^`\n]*[^`\s])?)`(?!`)/;

/** Text and code by turns, if the parser would find nothing else. */
export function plainRuns(text: string, inline: boolean): string[] | undefined {
  const runs = text.split(SIMPLE_CODE);
  const outside = runs.length > 1 ? runs.filter((_, index) => index % 2 === 0).join('.') : text;
  return SPAN_SIGNS.test(outside) || (!inline && BLOCK_SIGNS.test(outside)) ? undefined : runs;
}

export function plainText(runs: string[], resolveId?: ResolveId): ReactNode {
  if (runs.length === 1) return linkedText(runs.join(''), resolveId);
  return runs.map((run, index) =>
    index % 2 ? (
      <code key={index}>{ansiText(run)}</code>
    ) : (
      <Fragment key={index}>{linkedText(run, resolveId)}</Fragment>
    ),
  );
}
