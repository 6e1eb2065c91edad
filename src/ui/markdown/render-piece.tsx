// The one pass of react-markdown, for a field or for a piece of a long text.
import type { Element, Root } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import type { ReactNode } from 'react';
import Markdown, { defaultUrlTransform } from 'react-markdown';
import type { Plugin } from 'unified';
import type { Piece } from '../../core/markdown/pieces.js';
import { remarkRules } from './blocks.js';
import { componentsFor, finishTree } from './elements.js';
import { handlersFor } from './handlers.js';
import { eachElement, tagged } from './nodes.js';
import { definitionsFor } from './references.js';
import type { PieceScope, TextScope } from './scope.js';
import { syntaxPlugins } from './syntax.js';
import { maskPipesInCode } from './table-pipes.js';

/** Gives the block of a piece that is not parsed, because it is all code or would take too long. */
const remarkUnparsed: Plugin<[Piece], MarkdownRoot> = (piece) => (tree) => {
  const { text, form, fence } = piece;
  const position = {
    start: { line: 1, column: 1 },
    end: { line: piece.endLine - piece.line + 1, column: 1 },
  };
  const verbatim = tagged('span', [], { className: ['verbatim'] });
  verbatim.data = { ...verbatim.data, hChildren: [{ type: 'text', value: text }] };
  tree.children = [
    form === 'code'
      ? { type: 'code', value: text, lang: fence?.language, meta: fence?.meta, position }
      : { type: 'paragraph', children: [verbatim], position },
  ];
};

function countLinesInWholeText(tree: Root, { lineOf }: PieceScope): void {
  eachElement(tree, ({ position }: Element) => {
    if (position)
      [position.start.line, position.end.line] = [lineOf(position.start.line), lineOf(position.end.line)];
  });
}

function render(piece: Piece, text: TextScope): ReactNode {
  const isParsed = piece.form === 'markdown';
  const leadIn = isParsed ? definitionsFor(piece.text, text.references) + (piece.leadIn ?? '') : '';
  const source = isParsed ? leadIn + piece.text : '';
  const masked = maskPipesInCode(source);
  const leadLines = leadIn.split('\n').length - 1;
  const scope: PieceScope = {
    ...text,
    source,
    leadLines,
    lineOf: (line) => piece.line + Math.max(0, line - leadLines - 1),
    isMasked: masked !== source,
    hasDisclosure: /<details/i.test(source),
  };
  const rehypeSteps = () => (tree: Root) => {
    if (piece.line > 1 || leadLines > 0) countLinesInWholeText(tree, scope);
    for (const step of scope.steps ?? []) step(tree, piece);
    finishTree(tree, scope, piece.text);
  };
  // Called as a function, since a server render has no error boundary that could catch its failure.
  return Markdown({
    children: masked,
    remarkPlugins: isParsed
      ? [...syntaxPlugins(source, scope.dialect), [remarkRules, scope]]
      : [[remarkUnparsed, piece]],
    remarkRehypeOptions: { handlers: handlersFor(scope) },
    rehypePlugins: [rehypeSteps],
    components: componentsFor(scope),
    urlTransform: defaultUrlTransform,
  });
}

/** Whatever goes wrong, the text is still shown. */
export function renderPiece(piece: Piece, scope: TextScope): ReactNode {
  try {
    return render(piece, scope);
  } catch {
    if (piece.form === 'markdown') return renderPiece({ ...piece, form: 'verbatim' }, scope);
    return <span className="verbatim">{piece.text}</span>;
  }
}

/** A piece's elements as the first step would see them. */
export function treeOf(piece: Piece, scope: TextScope): Root {
  const taken: Root = { type: 'root', children: [] };
  renderPiece(piece, { ...scope, steps: [(tree) => void (taken.children = tree.children.splice(0))] });
  return taken;
}
