import type { ReactNode } from 'react';
import { countLabels } from '../../../core/labels/document.js';
import type { Label } from '../../../core/labels/label.js';
import type { Card, Folded } from '../../../core/outline/block.js';
import { AmongRemoved, changeAttributes } from '../../changes/record-marks.js';
import { stageId } from '../links.js';
import { useView } from '../view.js';
import { Words } from '../words.js';
import { CitedBy } from './cited-by.js';
import { Value, Values } from './value.js';

export function Heading({
  level,
  id,
  children,
}: {
  level: number;
  id?: string;
  children: ReactNode;
}): ReactNode {
  const Tag = `h${Math.min(level, 6)}` as 'h6';
  return <Tag id={id}>{children}</Tag>;
}

export function Marks({ marks = [] }: { marks?: Label[] }): ReactNode {
  return marks.map((mark) => (
    <span key={mark.en} className="token starred">
      <Words label={mark} />
    </span>
  ));
}

/** How many rows a fold holds. */
export function Count({ folded: { count } }: { folded: Folded }): ReactNode {
  if (count === undefined) return null;
  return (
    <span className="count" data-chrome="">
      {count}
    </span>
  );
}

export function hasHeading(card: Card): boolean {
  return Boolean(card.title ?? card.stage);
}

export function hasLongId({ row }: Card): boolean {
  return row !== undefined && row.id.length > 'CV-001'.length + 1;
}

export function CardFrame({
  card,
  level,
  children,
}: {
  card: Card;
  level: number;
  children: ReactNode;
}): ReactNode {
  const view = useView();
  const { links } = view;
  const { row, stage, title, badges, marks, folded } = card;
  const anchor = links.anchorOf(row);
  const stageAnchor = stage && links.stages.get(stage.text) === card ? stageId(stage.text) : undefined;
  const head = (
    <>
      {row && <b className="row-id">{row.id}</b>}
      {hasHeading(card) && (
        <Heading level={level} id={anchor && stageAnchor}>
          {stage && (
            <>
              <span className="stage-number">
                <Words label={countLabels.stage(stage.text)} />
              </span>{' '}
            </>
          )}
          {title && <Value text={title} />}
        </Heading>
      )}
      {badges.length + (marks?.length ?? 0) > 0 && (
        <p className="badges">
          <Values texts={badges} />
          <Marks marks={marks} />
        </p>
      )}
    </>
  );
  const Tag = folded ? 'details' : 'div';
  return (
    <AmongRemoved of={card}>
      <Tag
        className={folded ? 'card fold' : 'card'}
        id={anchor ?? stageAnchor}
        data-row={anchor && ''}
        {...changeAttributes(view, card)}
      >
        {folded ? (
          <summary>
            {head}{' '}
            {folded.count !== undefined && (
              <span className="hint" data-chrome="">
                <Words label={countLabels.steps(folded.count)} />
              </span>
            )}
          </summary>
        ) : (
          head
        )}
        {children}
        <CitedBy id={anchor} />
      </Tag>
    </AmongRemoved>
  );
}
