import type { ReactNode } from 'react';
import { countLabels } from '../../../core/labels/document.js';
import type { Tally } from '../../../core/outline/block.js';
import { Token } from '../blocks/value.js';
import { Words } from '../words.js';
import { percentOf } from './bar.js';

export function TallyPicture({ tally: { shares, total } }: { tally: Tally }): ReactNode {
  const before = (index: number): number => shares.slice(0, index).reduce((sum, { count }) => sum + count, 0);
  return (
    <figure className="tally" data-chrome="">
      <svg className="share-bar" aria-hidden>
        {shares.map(({ tone, count }, index) => (
          <rect
            key={index}
            className={tone}
            x={percentOf(before(index) / total)}
            width={percentOf(count / total)}
            height="100%"
          />
        ))}
      </svg>
      <figcaption>
        {shares.map(({ token, count }) => (
          <span key={token.text}>
            <Token text={token} /> <Words label={countLabels.outOf(count, total)} />{' '}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
