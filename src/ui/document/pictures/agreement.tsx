import type { ReactNode } from 'react';
import { countLabels, documentLabels } from '../../../core/labels/document.js';
import type { Agreement } from '../../../core/outline/block.js';
import { Token } from '../blocks/value.js';
import { Excerpt } from '../excerpt.js';
import { Words } from '../words.js';

export function AgreementPicture({
  agreement: { workers, points, omitted },
}: {
  agreement: Agreement;
}): ReactNode {
  return (
    <figure className="agreement" data-chrome="">
      <table>
        <thead>
          <tr>
            <th>
              <Words label={documentLabels.agreement} />
            </th>
            {workers.map((worker) => (
              <th key={worker}>{worker}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map(({ id, statement, stances }, row) => (
            <tr key={row}>
              <th scope="row">
                <a className="ref" href={`#${id}`}>
                  {id}
                </a>{' '}
                {statement && <Excerpt text={statement} />}
              </th>
              {stances.map((stance, column) => (
                <td key={column}>{stance && <Token text={stance} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {omitted > 0 && (
        <figcaption>
          <Words label={countLabels.andMore(omitted)} />
        </figcaption>
      )}
    </figure>
  );
}
