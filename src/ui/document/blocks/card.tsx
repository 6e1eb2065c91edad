import type { ReactNode } from 'react';
import { countLabels } from '../../../core/labels/document.js';
import type { Label } from '../../../core/labels/label.js';
import type { Card } from '../../../core/outline/block.js';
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
    <span key={mark.en} className="token mark">
      <Words label={mark} />
    </span>
  ));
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
  const { links } = useView();
  const { row, stage, title, badges, marks } = card;
  const anchor = links.anchorOf(row);
  const stageAnchor = stage && links.stages.get(stage.text) === card ? stageId(stage.text) : undefined;
  return (
    <div className="card" id={anchor ?? stageAnchor} data-row={anchor && ''}>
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
      {children}
      <CitedBy id={anchor} />
    </div>
  );
}
