// The marks on a record's rows and values. What changed inside a prose field is marked by `Prose`.
import type { ReactNode } from 'react';
import type { Mark, Row } from '../../core/changes/marks.js';
import { isObject } from '../../core/json/json-value.js';
import { wasLabel } from '../../core/labels/changes.js';
import { keyTitle } from '../../core/outline/key-title.js';
import { isBlank } from '../../core/outline/text.js';
import { useView, type View } from '../document/view.js';
import { Words } from '../document/words.js';
import { Prose } from '../markdown/prose.js';

type Attributes = Record<string, string | undefined>;

/** For the element of a row, or of the value at a path. `isMarkedInside` says that its blocks bear their own marks. */
export function changeAttributes(
  { changes, labels }: View,
  of: Row | string,
  isMarkedInside = false,
): Attributes | undefined {
  const mark = changes?.marks.get(of);
  if (mark?.oldId) return { 'data-change': 'renumbered', title: wasLabel(mark.oldId)[labels.reading] };
  const kind = mark?.isAdded ? 'added' : !isMarkedInside && mark?.change?.kind;
  return kind ? { 'data-change': kind, 'data-stop': kind === 'renumbered' ? undefined : '' } : undefined;
}

/** This is the only place where it can still be read, so it is shown in full. */
function Gone({ value }: { value: unknown }): ReactNode {
  if (Array.isArray(value))
    return value.map((entry, index) => (
      <span key={index} className="gone">
        <Gone value={entry} />
      </span>
    ));
  if (!isObject(value)) return <Prose text={String(value)} inline />;
  const fields = Object.entries(value).filter(([, field]) => !isBlank(field));
  return fields.map(([key, field]) => (
    <span key={key} className="gone">
      <Key name={key} />
      <Gone value={field} />{' '}
    </span>
  ));
}

function Key({ name }: { name: string }): ReactNode {
  return (
    <small>
      <Words label={keyTitle(name)} />{' '}
    </small>
  );
}

interface RemovedProps {
  of: Row | string;
  side: 'before' | 'after';
  /** Makes it a row of a table with this many columns. */
  columns?: number;
}

/** What stood beside a row or value in the previous run. It is phrasing content, unless it is a table's row. */
function Removed({ of, side, columns }: RemovedProps): ReactNode {
  const removed = useView()
    .changes?.marks.get(of)
    ?.removed.filter((each) => each.side === side);
  if (!removed?.length) return null;
  const attributes = { 'data-change': 'removed', 'data-stop': '', 'data-chrome': '' };
  const content = removed.map(({ key, value, now, isEntry }, index) => (
    <span key={index} className={isEntry && !/\s/.test(String(value)) ? undefined : 'gone'}>
      {!isEntry && <Key name={key} />}
      <del>
        <Gone value={value} />
      </del>{' '}
      {now && <ins>{now}</ins>}
    </span>
  ));
  if (!columns) return <span {...attributes}>{content}</span>;
  return (
    <tr {...attributes}>
      <td colSpan={columns}>{content}</td>
    </tr>
  );
}

/** Puts what was removed beside a row or value on either side of it. */
export function AmongRemoved({
  children,
  ...props
}: Omit<RemovedProps, 'side'> & { children: ReactNode }): ReactNode {
  if (!useView().changes?.marks.has(props.of)) return children;
  return (
    <>
      <Removed {...props} side="before" />
      {children}
      <Removed {...props} side="after" />
    </>
  );
}

/** A value that is not prose, such as a token or a path, changes as a whole. */
export function ChangedValue({
  path,
  mark,
  children,
}: {
  path: string;
  mark: Mark;
  children: ReactNode;
}): ReactNode {
  return (
    <AmongRemoved of={path}>
      <span {...changeAttributes(useView(), path)}>
        {mark.change && <del data-chrome="">{`${mark.change.before} `}</del>}
        {children}
      </span>
    </AmongRemoved>
  );
}
