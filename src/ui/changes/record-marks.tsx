// The marks on a record's rows and values. What changed inside a prose field is marked by `Prose`.
import { Fragment, type ReactNode } from 'react';
import type { Mark, Row } from '../../core/changes/marks.js';
import { isObject, textOf } from '../../core/json/json-value.js';
import { changeLabels, wasLabel } from '../../core/labels/changes.js';
import { countLabels } from '../../core/labels/document.js';
import type { Text } from '../../core/outline/block.js';
import { shorten } from '../../core/outline/excerpt.js';
import { keyTitle } from '../../core/outline/key-title.js';
import { tokenWords } from '../../core/outline/people-words.js';
import { glossOf, isBlank } from '../../core/outline/text.js';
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

/** This is the only place where it can still be read, so it is shown in full, as phrasing content. */
function Gone({ value, name }: { value: unknown; name?: string }): ReactNode {
  const entries: [string | undefined, unknown][] = Array.isArray(value)
    ? value.map((entry) => [undefined, entry])
    : Object.entries(isObject(value) ? value : {});
  return (
    <span className={name || /\s/.test(String(value)) ? 'gone' : undefined}>
      {name && (
        <small>
          <Words label={keyTitle(name)} />{' '}
        </small>
      )}
      {typeof value === 'object' ? (
        entries.map(([key, entry], index) => !isBlank(entry) && <Gone key={index} name={key} value={entry} />)
      ) : (
        <del>
          <Prose text={String(value)} inline />
        </del>
      )}{' '}
    </span>
  );
}

/** One line that names the row or field, and opens to all that it held. */
function GoneRow({ value, name }: { value: unknown; name?: string }): ReactNode {
  const { id, stage, ...rest } = isObject(value) ? value : {};
  const gist = [rest.title, rest.name, rest.statement, ...Object.values(rest)].find(
    (each) => typeof each === 'string' && /\s/.test(each),
  );
  return (
    <details>
      <summary>
        <b>
          <Words label={changeLabels.removed} />
        </b>{' '}
        <del>
          {name && <Words label={keyTitle(name)} />}
          {id === undefined && stage !== undefined ? (
            <Words label={countLabels.stage(String(stage))} />
          ) : (
            textOf(id)
          )}{' '}
          {shorten(textOf(gist))}
        </del>
      </summary>
      <Gone value={value} />
    </details>
  );
}

interface RemovedProps {
  of: Row | string;
  side: 'before' | 'after';
  /** Makes it a row of a table with this many columns. */
  columns?: number;
}

/** What stood beside a row or value in the previous run. Beside a value it is phrasing content. */
function Removed({ of, side, columns }: RemovedProps): ReactNode {
  const removed = useView()
    .changes?.marks.get(of)
    ?.removed.filter((each) => each.side === side);
  if (!removed?.length) return null;
  const attributes = { 'data-change': 'removed', 'data-stop': '', 'data-chrome': '' };
  if (typeof of === 'string')
    return (
      <span {...attributes}>
        {removed.map(({ key, value, now, isEntry }, index) => (
          <Fragment key={index}>
            <Gone value={value} name={isEntry ? undefined : key} />
            {now && <ins>{now}</ins>}
          </Fragment>
        ))}
      </span>
    );
  const rows = removed.map(({ key, value, isEntry }, index) => (
    <GoneRow key={index} value={value} name={isEntry ? undefined : key} />
  ));
  if (!columns)
    return (
      <div {...attributes} className="gone-rows">
        {rows}
      </div>
    );
  return (
    <tr {...attributes}>
      <td colSpan={columns} className="gone-rows">
        {rows}
      </td>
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
  text,
  mark: { change },
  children,
}: {
  text: Text;
  mark: Mark;
  children: ReactNode;
}): ReactNode {
  return (
    <AmongRemoved of={text.path}>
      <span {...changeAttributes(useView(), text.path)}>
        {change && (
          <del data-chrome="">
            {text.form === 'token' ? (
              <Words
                label={tokenWords({
                  ...text,
                  text: change.before,
                  gloss: glossOf(change.key, change.before),
                })}
              />
            ) : (
              change.before
            )}{' '}
          </del>
        )}
        {children}
      </span>
    </AmongRemoved>
  );
}
