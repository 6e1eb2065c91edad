import { Fragment, type ReactNode } from 'react';
import type { WordChange } from '../../core/changes/words.js';
import { useResolveId } from '../document/earlier-wording.js';
import { linkedText } from '../markdown/linked-text.js';

/** Unchanged text is in the report itself, so only this much of it is shown around a change. */
const CONTEXT = 120;

function around(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length < 3 * CONTEXT) return text;
  const head = isFirst ? '' : text.slice(0, CONTEXT).replace(/\s\S*$|[\ud800-\udbff]$/, '');
  const tail = isLast ? '' : text.slice(-CONTEXT).replace(/^\S*\s|^[\udc00-\udfff]/, '');
  return `${head} … ${tail}`.replace(/^ …/, '…');
}

/** The texts are shown as typed, since a change may lie in their markup. */
export function WordDiff({ words }: { words: WordChange[] }): ReactNode {
  const resolveId = useResolveId();
  return words.map(({ kind, text }, index) => {
    if (kind === 'removed') return <del key={index}>{text}</del>;
    if (kind === 'added') return <ins key={index}>{linkedText(text, resolveId)}</ins>;
    return (
      <Fragment key={index}>
        {linkedText(around(text, index === 0, index === words.length - 1), resolveId)}
      </Fragment>
    );
  });
}
