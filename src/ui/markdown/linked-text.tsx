// Running text, with its ids linked, its citations marked, its colour codes read and its runs of spaces kept.
import { Fragment, type ReactNode } from 'react';
import { ID_IN_TEXT } from '../../core/report/ids.js';
import { ansiText } from '../code/ansi.js';
import { citedText } from '../code/citation.js';

/** The row that an id in the text links to, if any. */
export type ResolveId = (id: string) => string | undefined;

export interface LinkIds {
  resolveId?: ResolveId;
  /** What an id looks like, if not as in a record. It must be global. */
  idPattern?: RegExp;
}

/** `text` with each match replaced by what `replace` gives for it, and the rest by what `show` gives. */
function replacing(
  text: string,
  pattern: RegExp,
  replace: (match: string) => ReactNode,
  show = (run: string): ReactNode => run,
): ReactNode {
  const parts: ReactNode[] = [];
  let from = 0;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    const replacement = replace(match);
    if (!replacement) continue;
    parts.push(show(text.slice(from, index)), replacement);
    from = index + match.length;
  }
  if (from === 0) return show(text);
  parts.push(show(text.slice(from)));
  return parts.map((part, index) =>
    typeof part === 'string' ? part : <Fragment key={index}>{part}</Fragment>,
  );
}

const SPACES = /[ \t]{2,}|\t|(?<=\n) /g;

function keepSpaces(text: string): ReactNode {
  return / {2}|\t|\n /.test(text)
    ? replacing(text, SPACES, (run) => <span className="spaces">{run}</span>)
    : text;
}

/** Text whose line breaks are already elements, or are spaces. */
export function runningText(text: string, { resolveId, idPattern = ID_IN_TEXT }: LinkIds): ReactNode {
  function link(id: string): ReactNode {
    const row = resolveId?.(id);
    return (
      row && (
        <a className="ref" href={`#${row}`}>
          {id}
        </a>
      )
    );
  }
  const linked = (run: string): ReactNode =>
    resolveId && /\d/.test(run) ? replacing(run, idPattern, link, keepSpaces) : keepSpaces(run);
  return ansiText(text, (run) => citedText(run, linked));
}

/** Makes the words of `[NEEDS CLARIFICATION: …]` easy to spot. `show` renders the text around them. */
export function withQuestionMarkers(text: string, show: (run: string) => ReactNode): ReactNode {
  if (!text.includes('[')) return show(text);
  return replacing(
    text,
    /(?<=\[)NEEDS[ _]CLARIFICATION(?=\s*:)/gi,
    (words) => <span className="asks">{words}</span>,
    show,
  );
}

/** Plain text with its line breaks kept. The newline after a break keeps words apart in the element's text. */
export function linkedText(text: string, resolveId: ResolveId | undefined): ReactNode {
  const ids = { resolveId };
  if (!text.includes('\n')) return runningText(text, ids);
  return text.split(/(?=\n)/).map((line, index) => (
    <Fragment key={index}>
      {line.startsWith('\n') && <br />}
      {runningText(line, ids)}
    </Fragment>
  ));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]/g;

/** A Hebrew or Arabic sentence may start with a Latin name, which `auto` would go by. */
export function directionOf(text: string): 'rtl' | 'auto' | undefined {
  const letters = text.match(RIGHT_TO_LEFT)?.length;
  if (!letters) return undefined;
  return letters >= (text.match(/\p{L}/gu)?.length ?? 0) / 2 ? 'rtl' : 'auto';
}
