import type { Root } from 'hast';
import type { LabelLanguage } from '../../core/labels/label.js';
import type { LineRange } from '../../core/markdown/plan.js';
import type { LinkIds } from './linked-text.js';
import { labelKey, type References } from './references.js';
import type { Dialect } from './syntax.js';

/** Changes a piece's elements before they are rendered. Their positions are lines of the whole text. */
export type Step = (tree: Root, piece: LineRange) => void;

/** What holds for a whole field or file. */
export interface TextScope extends LinkIds {
  dialect: Dialect;
  references: References;
  /** Makes the ids of its footnotes unique in the page. */
  idPrefix: string;
  /** The language of the page's own words, such as the Copy button and a task's state. */
  language?: LabelLanguage;
  /** The name of the file, from which an image's path starts. */
  file?: string;
  /** The id in the page that a relative link leads to, if it leads to one. */
  resolveLink?: (href: string) => string | undefined;
  steps?: Step[];
}

/** What holds for one pass of the parser. */
export interface PieceScope extends TextScope {
  /** What the parser was given: a lead-in, then the piece. */
  source: string;
  leadLines: number;
  /** The line of the whole text that a line of `source` is. */
  lineOf: (line: number) => number;
  /** The parser saw stand-ins for some pipes. */
  isMasked: boolean;
  hasDisclosure: boolean;
}

export function footnoteId(label: string, { idPrefix }: TextScope): string {
  return `${idPrefix}-note-${labelKey(label)}`.replace(/[^\p{L}\p{N}_-]/gu, '-');
}
