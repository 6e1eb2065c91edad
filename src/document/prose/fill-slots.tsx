import { createElement, type ReactNode } from 'react';
import type { LabelLanguage } from '../../labels/label.js';
import { proseLabels } from '../../labels/prose.js';
import { externalLink, linkedText, type ResolveId } from './linked-text.js';
import { MAY_HOLD_INLINE_MARKUP } from './mask-inline.js';
import { VERBATIM, parseBlocks, parseSpans, type ParsedField } from './parse-field.js';
import type { ShapeElement, ShapeNode } from './parse-shape.js';

export interface FillOptions {
  resolveId?: ResolveId;
  /** The language of the Copy button and of a task's state. */
  language?: LabelLanguage;
  /** The level of the page's heading above the field, 2 unless given. Screen readers hear its own follow on. */
  under?: number;
}

interface Filling extends Omit<FillOptions, 'resolveId'> {
  take(): string;
  /** How text is shown here. */
  show(text: string): ReactNode;
  /** The written depths of the headings that are still open. */
  headings: string[];
}

/** Blocks whose text would run into the next one's for whoever reads the element's text. */
const ENDS_LINE = /^(?:p|li|h\d|pre|table|[uo]l|verbatim)$/;

function textOf(node: ShapeNode, filling: Filling): string {
  if (Array.isArray(node)) return node.reduce((text, part) => text + filling.take() + part);
  return node.children.map((child) => textOf(child, filling)).join('');
}

function codeBlock(filling: Filling, key: number): ReactNode {
  const [info, code] = [filling.take(), filling.take()];
  return (
    <div key={key} className="code-block">
      {info && <div className="code-info">{`${info}\n`}</div>}
      <pre tabIndex={0}>
        <code>{code}</code>
      </pre>
      {/* CSS shows the label, so that it is no part of the field's text. */}
      <button type="button" data-copy="" aria-label={proseLabels.copy[filling.language ?? 'en']} />
    </div>
  );
}

/** However the author numbered them, headings start below the page's own and skip no level. */
function heading({ tag, children }: ShapeElement, filling: Filling, key: number): ReactNode {
  filling.headings = [...filling.headings.filter((open) => open < tag), tag];
  const shown = Math.min(3 + filling.headings.length, 6);
  const level = Math.min((filling.under ?? 2) + filling.headings.length, 6);
  return createElement(
    `h${shown}`,
    { key, 'aria-level': level === shown ? undefined : level },
    fill(children, filling),
  );
}

function element(node: ShapeElement, filling: Filling, key: number): ReactNode {
  const { tag, children, value, align, checked } = node;
  switch (tag) {
    case 'a': {
      const label = fill(children, { ...filling, show: (text) => linkedText(text, undefined, true) });
      return externalLink(filling.take(), label, key);
    }
    case 'code':
      return <code key={key}>{textOf(node, filling)}</code>;
    case 'pre':
      return codeBlock(filling, key);
    case VERBATIM:
      return (
        <p key={key} className="verbatim">
          {filling.take()}
        </p>
      );
    case 'hr':
      return <hr key={key} />;
    case 'input': {
      const label = proseLabels[checked ? 'done' : 'notDone'][filling.language ?? 'en'];
      return <input key={key} type="checkbox" checked={checked} disabled aria-label={label} />;
    }
    case 'table':
      return (
        <div key={key} className="table-scroll" tabIndex={0}>
          <table>{fill(children, filling)}</table>
        </div>
      );
    default:
      if (/^h\d/.test(tag)) return heading(node, filling, key);
      return createElement(
        tag,
        { key, value, className: align && `align-${align}` },
        fill(children, filling),
      );
  }
}

function fill(nodes: ShapeNode[], filling: Filling): ReactNode {
  const filled: ReactNode[] = [];
  let text = '';
  let endedLine = false;
  for (const node of nodes) {
    if (Array.isArray(node)) {
      text += textOf(node, filling);
      continue;
    }
    const endsLine = ENDS_LINE.test(node.tag);
    if (text) filled.push(filling.show(text));
    if (filled.length > 0 && (endedLine || endsLine)) filled.push('\n');
    filled.push(element(node, filling, filled.length));
    [text, endedLine] = ['', endsLine];
  }
  if (text) filled.push(filling.show(text));
  return filled.length === 1 ? filled[0] : filled;
}

function fillWith(
  { nodes, slots }: ParsedField,
  { language, under }: FillOptions,
  show: Filling['show'],
): ReactNode {
  let next = 0;
  return fill(nodes, { language, under, show, headings: [], take: () => slots[next++] ?? '' });
}

/** A paragraph, heading or cell. Text with no sign of markup never reaches the parser. */
export function inlineProse(text: string, options: FillOptions): ReactNode {
  if (!MAY_HOLD_INLINE_MARKUP.test(text)) return linkedText(text, options.resolveId);
  return fillWith(parseSpans(text), options, (plain) => linkedText(plain, options.resolveId));
}

/** Puts the author's text back into the parsed blocks. */
export function blockProse(text: string, options: FillOptions): ReactNode {
  return fillWith(parseBlocks(text), options, (paragraph) => inlineProse(paragraph, options));
}
