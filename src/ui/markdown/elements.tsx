import { createElement, type ReactNode } from 'react';
import type { LabelLanguage } from '../../core/labels/label.js';
import { proseLabels } from '../../core/labels/prose.js';
import { linkedText, type ResolveId } from './linked-text.js';
import { VERBATIM } from './parse-field.js';
import type { Content, Tag } from './parse-skeleton.js';

export interface ElementOptions {
  resolveId?: ResolveId;
  /** The language of the Copy button and of a task's state. */
  language?: LabelLanguage;
  /** The level of the page's heading above the field, 2 unless given. Screen readers hear its own follow on. */
  under?: number;
}

interface Scope extends ElementOptions {
  /** The written depths of the headings that are still open. */
  headings: string[];
}

/** Blocks whose text would run into the next one's for whoever reads the element's text. */
const ENDS_LINE = /^(?:p|li|h\d|pre|table|[uo]l|verbatim)$/;

function codeBlock({ title, children }: Tag, { language = 'en' }: Scope, key: number): ReactNode {
  return (
    <div key={key} className="code-block">
      {title && <div className="code-info">{`${title}\n`}</div>}
      <pre tabIndex={0}>
        <code>{children.join('').slice(0, -1)}</code>
      </pre>
      {/* CSS shows the label, so that it is no part of the field's text. */}
      <button type="button" data-copy="" aria-label={proseLabels.copy[language]} />
    </div>
  );
}

/** However the author numbered them, headings start below the page's own and skip no level. */
function heading({ name, children }: Tag, scope: Scope, key: number): ReactNode {
  scope.headings = [...scope.headings.filter((open) => open < name), name];
  const shown = Math.min(3 + scope.headings.length, 6);
  const level = Math.min((scope.under ?? 2) + scope.headings.length, 6);
  const props = { key, 'aria-level': level === shown ? undefined : level };
  return createElement(`h${shown}`, props, elements(children, scope));
}

function element(tag: Tag, scope: Scope, key: number): ReactNode {
  const { name, children, href, value, checked, style } = tag;
  switch (name) {
    case 'a':
      return (
        <a key={key} href={href} rel="noopener noreferrer" target="_blank">
          {elements(children, { ...scope, resolveId: undefined })}
        </a>
      );
    case 'code':
      return <code key={key}>{children.join('')}</code>;
    case 'pre':
      return codeBlock(children[0] as Tag, scope, key);
    case VERBATIM:
      return (
        <p key={key} className="verbatim">
          {children.join('')}
        </p>
      );
    case 'br':
    case 'hr':
      return createElement(name, { key });
    case 'input': {
      const label = proseLabels[checked ? 'done' : 'notDone'][scope.language ?? 'en'];
      return <input key={key} type="checkbox" checked={checked} disabled aria-label={label} />;
    }
    case 'table':
      return (
        <div key={key} className="table-scroll" tabIndex={0}>
          <table>{elements(children, scope)}</table>
        </div>
      );
    default: {
      if (/^h\d/.test(name)) return heading(tag, scope, key);
      const className = style && `align-${style.textAlign}`;
      return createElement(name, { key, value, className }, elements(children, scope));
    }
  }
}

/** The page's own elements for the parser's. */
export function elements(content: Content[], scope: Scope): ReactNode {
  let previous = '';
  const made = content.flatMap((part, index) => {
    const name = typeof part === 'string' ? '' : part.name;
    const isApart = previous === 'br' || ENDS_LINE.test(previous) || (index > 0 && ENDS_LINE.test(name));
    previous = name;
    if (typeof part === 'string') return [linkedText(part, scope.resolveId, isApart ? '\n' : '')];
    // A `<br>` at the end of a line is the same break.
    if (name === 'br' && /<br ?\/?>$/i.test(String(content[index - 1]))) return [];
    return isApart ? ['\n', element(part, scope, index)] : [element(part, scope, index)];
  });
  return made.length === 1 ? made[0] : made;
}
