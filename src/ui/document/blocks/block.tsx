import type { ReactNode } from 'react';
import type { Block, Container, Group } from '../../../core/outline/block.js';
import { Field } from '../field.js';
import { PictureView } from '../pictures/picture.js';
import { useView } from '../view.js';
import { Words } from '../words.js';
import { CardFrame, Count, hasHeading, hasLongId, Heading } from './card.js';
import { TableView, type CellProps } from './table.js';
import { isProse, Value, Values } from './value.js';

/** The level of the headings inside a block whose own would be `level`. */
export function levelInside(block: Container, level: number): number {
  return block.kind === 'group' || (block.kind === 'card' && hasHeading(block)) ? level + 1 : level;
}

function GroupFrame({
  group,
  level,
  children,
}: {
  group: Group;
  level: number;
  children: ReactNode;
}): ReactNode {
  const heading = (
    <Heading level={level}>
      <Words label={group.title} />
    </Heading>
  );
  if (!group.folded)
    return (
      <div className="group">
        {heading}
        {children}
      </div>
    );
  return (
    <details className="group fold">
      <summary>
        {heading} <Count folded={group.folded} />
      </summary>
      {children}
    </details>
  );
}

/** A container's own markup, around its contents or the slot where they will go. */
export function Frame({
  block,
  level,
  children,
}: {
  block: Container;
  level: number;
  children: ReactNode;
}): ReactNode {
  switch (block.kind) {
    case 'group':
      return (
        <GroupFrame group={block} level={level}>
          {children}
        </GroupFrame>
      );
    case 'facts':
      return <dl className={`facts ${block.layout}`}>{children}</dl>;
    case 'fact':
      return (
        <div>
          <dt>
            <Words label={block.label} />
          </dt>
          <dd>{children}</dd>
        </div>
      );
    case 'list':
      return block.marker === 'number' ? (
        <ol className="list">{children}</ol>
      ) : (
        <ul className={`list ${block.marker}`}>{children}</ul>
      );
    case 'item':
      return <li>{children}</li>;
    case 'cards':
      return (
        <div className={`cards ${block.layout}${block.children.some(hasLongId) ? ' long-ids' : ''}`}>
          {children}
        </div>
      );
    case 'card':
      return (
        <CardFrame card={block} level={level}>
          {children}
        </CardFrame>
      );
    default:
      return <div className={block.kind}>{children}</div>;
  }
}

interface HolderProps extends CellProps {
  as: 'dd' | 'td' | 'li' | 'div';
  level: number;
}

/** An element that holds one block. It stands in for the block's own wrapper where it can, to keep the page light. */
function Holder({ as: Tag, block, level, attributes, after }: HolderProps): ReactNode {
  const view = useView();
  if (block?.kind === 'text' && !isProse(block, view))
    return (
      <Tag {...attributes} data-field={block.form === 'citation' && !after ? block.path : undefined}>
        <Value text={block} />
        {after}
      </Tag>
    );
  if (block?.kind === 'text' && !after)
    return <Field as={Tag} text={block} under={level - 1} attributes={attributes} />;
  if (block?.kind === 'inline-list')
    return (
      <Tag {...attributes} className="run">
        <Values texts={block.children} />
        {after}
      </Tag>
    );
  return (
    <Tag {...attributes}>
      {block && <BlockView block={block} level={level} />}
      {after}
    </Tag>
  );
}

function BlockView({ block, level }: { block: Block; level: number }): ReactNode {
  if (block.kind === 'text' || block.kind === 'inline-list')
    return <Holder as="div" block={block} level={level} />;
  if (block.kind === 'figure') return <PictureView picture={block.picture} />;
  if (block.kind === 'table')
    return (
      <TableView
        table={block}
        renderCell={(cell, key) => <Holder key={key} as="td" level={level} {...cell} />}
      />
    );
  if (block.kind === 'item' && block.children.length === 1)
    return <Holder as="li" block={block.children[0]} level={level} />;
  if (block.kind === 'fact') {
    return (
      <div>
        <dt>
          <Words label={block.label} />
        </dt>
        <Holder as="dd" block={block.children[0]} level={level} />
      </div>
    );
  }
  return (
    <Frame block={block} level={level}>
      <Blocks blocks={block.children} level={levelInside(block, level)} />
    </Frame>
  );
}

/** `level` is that of the first heading among the blocks. */
export function Blocks({ blocks, level }: { blocks: Block[]; level: number }): ReactNode {
  return blocks.map((block, index) => <BlockView key={index} block={block} level={level} />);
}
