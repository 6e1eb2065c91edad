// How the nodes of Markdown become elements, where that differs from remark-rehype's own way.
import type { Element, ElementContent } from 'hast';
import type { Code, FootnoteReference, Nodes, Paragraph, Text } from 'mdast';
import type { Handlers, State } from 'mdast-util-to-hast';
import { toString } from 'mdast-util-to-string';
import { element, startOf } from './nodes.js';
import { labelKey } from './references.js';
import { footnoteId, type PieceScope } from './scope.js';

/** A line of a drawn tree or box. */
const DRAWING = /^[ \t]*(?:[\u2500-\u257f]|[|`+\\]-{2,} )/m;

const FENCE_LINE = /(?:`{3,}|~{3,})[ \t]*(\S*)[ \t]*(.*)/y;

const text = (value: string): ElementContent => ({ type: 'text', value });

function finish(state: State, node: Nodes, result: Element): Element {
  state.patch(node, result);
  return state.applyData(node, result);
}

export function handlersFor(scope: PieceScope): Handlers {
  let keepsLines = scope.dialect !== 'file';
  const used = new Set<string>();
  return {
    // The newline after a break keeps words apart for whoever reads the element's text.
    text(_, { value }: Text) {
      if (!keepsLines || !value.includes('\n')) return text(value);
      return value
        .split('\n')
        .flatMap((line, index) => (index > 0 ? [element('br', {}), text(`\n${line}`)] : text(line)));
    },

    tagged: (state: State, node: Nodes) => finish(state, node, element('span', {}, state.all(node))),

    // In a file, one indented line shows that the paragraph's lines were laid out by hand.
    paragraph(state, node: Paragraph) {
      const lines = node.position?.start.line === node.position?.end.line ? '' : toString(node);
      const isDrawing = DRAWING.test(lines);
      keepsLines =
        scope.dialect !== 'file' || isDrawing || /\n[ \t]/.test(lines) || node.data?.keepsLines === true;
      const indent = keepsLines && node.data?.indent ? [text(node.data.indent)] : [];
      const children = [...indent, ...node.children.flatMap((child) => state.one(child, node) ?? [])];
      keepsLines = scope.dialect !== 'file';
      const content = isDrawing ? [element('span', { className: ['drawing'] }, children)] : children;
      return finish(state, node, element('p', {}, content));
    },

    // The parser drops the backslashes of a fence's first line, so that line is taken from the source.
    code(state, node: Code) {
      FENCE_LINE.lastIndex = startOf(node);
      const [, language = node.lang, meta = node.meta] = FENCE_LINE.exec(scope.source) ?? [];
      const fence = { language: language ?? undefined, meta: meta?.trimEnd() };
      return finish(state, node, { ...element('pre', {}, [text(node.value)]), data: { fence } });
    },

    footnoteReference(_, { label = '', position }: FootnoteReference) {
      const id = footnoteId(label ?? '', scope);
      const usedAt = scope.references.get(labelKey(`^${label}`))?.usedAt;
      const isFirst = !used.has(id) && usedAt === scope.lineOf(position?.start.line ?? 0);
      if (isFirst) used.add(id);
      const link = element('a', { href: `#${id}`, id: isFirst ? `${id}-use` : undefined }, [
        text(`[${label}]`),
      ]);
      return element('sup', { className: ['footnote-use'] }, [link]);
    },
  } as Handlers;
}
