import type { Element, Root } from 'hast';
import { Fragment, type ReactNode } from 'react';
import type { ValueChange } from '../../core/changes/records.js';
import type { LabelLanguage } from '../../core/labels/label.js';
import { piecesOfField } from '../../core/markdown/pieces.js';
import { changesStep, labelChangesStep } from '../changes/mark-blocks.js';
import { fieldHeadings, headingStep } from './field-headings.js';
import { directionOf, type ResolveId } from './linked-text.js';
import { element } from './nodes.js';
import { plainRuns, plainText } from './plain-text.js';
import { referencesOf } from './references.js';
import { renderPiece } from './render-piece.js';
import type { Step, TextScope } from './scope.js';

export interface ProseProps {
  text: string;
  /** For headings and labels: phrasing content only, so block markers stay as typed. */
  inline?: boolean;
  resolveId?: ResolveId;
  /** The language of the Copy button and of a task's state. */
  language?: LabelLanguage;
  /** The level of the page's heading above the field, 2 unless given. Screen readers hear its own follow on. */
  under?: number;
  /** The field's path, from which its headings and footnotes get their ids. */
  path?: string;
  /** What the text was in the previous round, and how its blocks compare. */
  earlier?: Pick<ValueChange, 'before' | 'text'>;
}

/** A label's paragraphs, and a field's only one, need no element of their own unless they have a direction. */
function unwrapParagraphs(tree: Root, inline: boolean, text: string): void {
  const blocks = tree.children.filter((node): node is Element => node.type === 'element');
  const dir = directionOf(text);
  if (!inline && (dir || blocks.length !== 1 || blocks[0]?.tagName !== 'p')) return;
  const content = blocks.flatMap(({ children }, index) =>
    index > 0
      ? [element('br', {}), element('br', {}), { type: 'text' as const, value: '\n' }, ...children]
      : children,
  );
  tree.children = dir ? [element('span', { dir }, content)] : content;
}

export const withPlainLineEnds = (text: string): string =>
  text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** What all the pieces of a field share. `isWhole` says that there is only one. */
export function fieldScope(
  { text, inline = false, resolveId, language, under, path, earlier }: ProseProps,
  isWhole: boolean,
): TextScope {
  const headings = path && !inline ? fieldHeadings({ path, text }) : [];
  const steps: Step[] = [];
  const scope: TextScope = {
    dialect: inline ? 'label' : 'field',
    resolveId,
    language,
    references: referencesOf(text),
    idPrefix: path ?? 'text',
    resolveLink: (href) => headings.find(({ slug }) => `#${slug}` === href)?.id,
    steps,
  };
  if (earlier)
    steps.push(inline ? labelChangesStep(earlier.before, scope) : changesStep(earlier.text, scope));
  if (earlier || text.includes('#')) steps.push(headingStep(headings, under));
  if (inline || (isWhole && !earlier)) steps.push((tree) => unwrapParagraphs(tree, inline, text));
  return scope;
}

/** One Markdown field of a record, with no wrapper element. */
export function Prose(props: ProseProps): ReactNode {
  const { inline = false, resolveId, earlier } = props;
  const text = withPlainLineEnds(props.text);
  const runs = earlier ? undefined : plainRuns(text, inline);
  if (runs) {
    const [dir, Tag] = [directionOf(text), inline ? ('span' as const) : ('p' as const)];
    return dir ? <Tag dir={dir}>{plainText(runs, resolveId)}</Tag> : plainText(runs, resolveId);
  }
  const pieces = piecesOfField(text, inline);
  const scope = fieldScope({ ...props, text }, pieces.length === 1);
  return pieces.map((piece, index) => (
    <Fragment key={index}>
      {index > 0 && '\n'}
      {renderPiece(piece, scope)}
    </Fragment>
  ));
}
