// A record's field that is too long to parse in one task, as a part for each of its pieces.
import type { ReactNode } from 'react';
import { piecesOfField, type Piece } from '../../core/markdown/pieces.js';
import type { Text } from '../../core/outline/block.js';
import { FIRST_SCREEN, PartsSlot, type Part } from '../document/part.js';
import { useView } from '../document/view.js';
import { fieldScope, withPlainLineEnds } from './prose.js';
import { renderPiece } from './render-piece.js';
import type { TextScope } from './scope.js';

/** `frame` gives the field's element around its body. A translated field shows both its texts at once instead. */
export function longFieldPart(
  { path, text: written }: Text,
  under: number,
  frame: (body?: ReactNode) => ReactNode,
): Part {
  const text = withPlainLineEnds(written);
  let scope: TextScope | undefined;

  function Frame(): ReactNode {
    if (!useView().translation?.texts.has(path)) return frame(<PartsSlot />);
    return (
      <>
        {frame()}
        <PartsSlot />
      </>
    );
  }
  function Slice({ piece }: { piece: Piece }): ReactNode {
    const { translation, links, labels, changes } = useView();
    if (translation?.texts.has(path)) return null;
    const earlier = changes?.marks.get(path)?.change;
    scope ??= fieldScope(
      { text, path, under, earlier, resolveId: links.resolve, language: labels.reading },
      false,
    );
    return (
      <div className="slice">
        {renderPiece(piece, scope)}
        {'\n'}
      </div>
    );
  }
  return {
    element: <Frame />,
    *children() {
      for (const piece of piecesOfField(text, false))
        yield* [{ element: <Slice piece={piece} /> }, FIRST_SCREEN];
    },
  };
}
