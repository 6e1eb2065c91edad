import type { ReactNode } from 'react';
import { fieldNames } from '../../../core/labels/field-names.js';
import type { Block, Column, Table, Text } from '../../../core/outline/block.js';
import { shorten } from '../../../core/outline/excerpt.js';
import { AmongRemoved, changeAttributes } from '../../changes/record-marks.js';
import { Excerpt } from '../excerpt.js';
import { useView, type View } from '../view.js';
import { Words } from '../words.js';
import { CitedBy } from './cited-by.js';
import { Value } from './value.js';

/** A column's name as plain text, in the reader's language and in the source's. */
function namesOf({ label, alias }: Column, { labels, translation }: View): [string, string] {
  if (!('kind' in label)) return [label[labels.reading], label[labels.source ?? labels.reading]];
  const named = (wordsOf: (text: Text) => string): string =>
    alias ? `${wordsOf(label)} · ${shorten(wordsOf(alias))}` : wordsOf(label);
  return [named(({ path, text }) => translation?.texts.get(path) ?? text), named(({ text }) => text)];
}

/** On a phone each row is a card, and each cell shows its column's name from these. */
function cellAttributes(column: Column, view: View): Record<string, string | undefined> {
  const { fit } = column;
  const [name, sourceName] = namesOf(column, view);
  return {
    'data-label': name,
    'data-source-label': sourceName === name ? undefined : sourceName,
    'data-fit': fit === 'tight' || fit === 'number' ? fit : undefined,
  };
}

export interface CellProps {
  block: Block | undefined;
  attributes?: Record<string, string | undefined>;
  after?: ReactNode;
}

export function TableView({
  table: { hasIds, columns, rows },
  renderCell,
}: {
  table: Table;
  renderCell: (cell: CellProps, key: number) => ReactNode;
}): ReactNode {
  const view = useView();
  const attributes = columns.map((column) => cellAttributes(column, view));
  const widest = Math.max(
    0,
    columns.findIndex(({ fit }) => fit === 'wide'),
  );
  return (
    <div className="table-box">
      <table className={columns.some(({ label }) => 'kind' in label) ? 'grid even' : 'grid'}>
        <thead>
          <tr>
            {hasIds && (
              <th data-fit="tight">
                <Words label={fieldNames.id} />
              </th>
            )}
            {columns.map(({ label, alias, fit }, index) => (
              <th key={index} data-fit={fit}>
                {'kind' in label ? <Value text={label} /> : <Words label={label} />}
                {alias && (
                  <>
                    {' '}
                    <Excerpt text={alias} />
                  </>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((tableRow, rowIndex) => {
            const { row, cells } = tableRow;
            const anchor = view.links.anchorOf(row);
            const isCited = anchor !== undefined && view.links.citers(anchor).length > 0;
            return (
              <AmongRemoved key={rowIndex} of={tableRow} columns={cells.length + Number(hasIds)}>
                <tr id={anchor} data-row={anchor && ''} {...changeAttributes(view, tableRow)}>
                  {hasIds &&
                    (row ? (
                      <th scope="row" className="row-id">
                        {row.id}
                      </th>
                    ) : (
                      <td />
                    ))}
                  {cells.map((cell, index) =>
                    renderCell(
                      {
                        block: cell,
                        attributes: attributes[index],
                        after: isCited && index === widest ? <CitedBy id={anchor} /> : undefined,
                      },
                      index,
                    ),
                  )}
                </tr>
              </AmongRemoved>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
