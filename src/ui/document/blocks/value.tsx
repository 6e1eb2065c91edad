import type { ReactNode } from 'react';
import type { Text } from '../../../core/outline/block.js';
import { timeWords, tokenWords } from '../../../core/outline/people-words.js';
import { toneOf } from '../../../core/outline/tone.js';
import { citesThisRun, isPathLine } from '../../../core/report/ids.js';
import { ChangedValue } from '../../changes/record-marks.js';
import { useResolveId } from '../earlier-wording.js';
import { Field } from '../field.js';
import { stageId } from '../links.js';
import { Bar } from '../pictures/bar.js';
import { useView, type View } from '../view.js';
import { Words } from '../words.js';

/** The exact token is the tooltip, wherever the page puts it in other words. */
export function Token({ text }: { text: Text }): ReactNode {
  const { reading } = useView().labels;
  const tone = toneOf(text.text);
  const words = tokenWords(text);
  return (
    <span
      className={tone === 'plain' ? 'token' : `token ${tone}`}
      title={words[reading] === text.text ? undefined : text.text}
      data-path={text.path}
    >
      <Words label={words} />
    </span>
  );
}

function Citation({ text: { text, path } }: { text: Text }): ReactNode {
  const { links } = useView();
  const resolveId = useResolveId();
  const listKey = /(\w+)\[\d+\]$/.exec(path)?.[1] ?? '';
  const row = citesThisRun(listKey) ? links.resolve(text) : resolveId(text);
  if (row)
    return (
      <a className="ref" href={`#${row}`}>
        {text}
      </a>
    );
  if (isPathLine(text))
    return (
      <button type="button" className="path-line" data-copy="">
        <code>{text}</code>
      </button>
    );
  const earlier = links.earlier(text);
  return earlier ? (
    <a className="row-id" href={earlier}>
      {text}
    </a>
  ) : (
    <span className="row-id">{text}</span>
  );
}

/** A translator may find words in any string, so a translated value is prose whatever it looks like. */
export function isProse({ form, path }: Text, { translation }: View): boolean {
  return form === 'prose' || translation?.texts.has(path) === true;
}

function literal(text: Text, view: View): ReactNode {
  switch (text.form) {
    case 'token':
      return <Token text={text} />;
    case 'citation':
      return <Citation text={text} />;
    case 'stage':
      return view.links.stages.has(text.text) ? (
        <a className="stage-ref" href={`#${stageId(text.text)}`}>
          {text.text}
        </a>
      ) : (
        <span>{text.text}</span>
      );
    case 'record': {
      const page = view.previousPage?.(text.text);
      return page ? (
        <a href={text.rowId ? `${page}#${text.rowId}` : page}>
          <code className="literal" data-path={text.path}>
            {text.text}
          </code>
        </a>
      ) : (
        <code className="literal" data-path={text.path}>
          {text.text}
        </code>
      );
    }
    case 'code':
      return (
        <code className="literal" data-path={text.path}>
          {text.text}
        </code>
      );
    case 'time':
      return (
        <time dateTime={text.text} title={text.text} data-path={text.path}>
          <Words label={timeWords(text.text)} />
        </time>
      );
    default:
      if (text.share === undefined) return text.text;
      return (
        <span className="measured">
          <Bar share={text.share} />
          {text.form === 'percent' ? `${text.text}%` : text.text}
        </span>
      );
  }
}

/** One value of the report, as phrasing content. */
export function Value({ text }: { text: Text }): ReactNode {
  const view = useView();
  if (isProse(text, view)) return <Field as="span" text={text} />;
  const mark = view.changes?.marks.get(text.path);
  return mark ? (
    <ChangedValue text={text} mark={mark}>
      {literal(text, view)}
    </ChangedValue>
  ) : (
    literal(text, view)
  );
}

/** Values side by side, with real spaces between them for whoever copies or hears them. */
export function Values({ texts }: { texts: Text[] }): ReactNode {
  return texts.flatMap((text, index) => [
    index > 0 && ' ',
    text.form === 'number' ? <span key={index}>{text.text}</span> : <Value key={index} text={text} />,
  ]);
}
