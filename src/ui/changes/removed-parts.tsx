// Removed text that is too long to lie in a piece of the new text, as parts of its own.
import type { ReactNode } from 'react';
import { piecesOf } from '../../core/markdown/pieces.js';
import type { Version } from '../../core/changes/blocks.js';
import type { LineRange } from '../../core/markdown/plan.js';
import type { Part } from '../document/part.js';
import { element } from '../markdown/nodes.js';
import { referencesOf } from '../markdown/references.js';
import { renderPiece } from '../markdown/render-piece.js';
import type { Step, TextScope } from '../markdown/scope.js';
import { markRemoved } from './mark-blocks.js';
import { copyOfRange } from './tree-ranges.js';

export function* removedParts(
  { lines, blocks }: Version,
  range: LineRange,
  scope: TextScope,
): Iterable<Part> {
  const references = referencesOf(lines.join('\n'));
  const overlaps = ({ line, endLine }: LineRange): boolean => line <= range.endLine && endLine >= range.line;
  const pieces = [...piecesOf(lines, blocks.filter(overlaps))].filter(overlaps);
  for (const piece of pieces) {
    const step: Step = (tree) => {
      tree.children = markRemoved([element('div', {}, copyOfRange(tree, range))], piece === pieces[0]);
    };
    const Removed = (): ReactNode => renderPiece(piece, { ...scope, references, steps: [step] });
    yield {
      element: (
        <div className="slice">
          <Removed />
        </div>
      ),
    };
  }
}
