// The rules for blocks, applied to the parser's tree in one walk.
import type {
  Blockquote,
  Definition,
  FootnoteDefinition,
  Nodes,
  Paragraph,
  Parents,
  Root,
  RootContent,
  Table,
} from 'mdast';
import type { Plugin } from 'unified';
import { visit } from 'unist-util-visit';
import { alertLabels } from '../../core/labels/prose.js';
import { withDisclosures } from './disclosures.js';
import { isList, markItems, withNestedLists } from './lists.js';
import { endOf, setProperties, startOf, tagged, textNode } from './nodes.js';
import { isTarget, labelKey } from './references.js';
import { footnoteId, type PieceScope } from './scope.js';
import { spansOf, type SpanScope } from './spans.js';
import { unmaskPipes } from './table-pipes.js';

type Scope = PieceScope & SpanScope;

const sourceOf = (node: Nodes, { source }: Scope): string => source.slice(startOf(node), endOf(node));

/** A block whose markers are text after all. One line of it keeps its inline markup. */
function asTyped(node: RootContent, scope: Scope): Paragraph {
  const { position } = node;
  let inner: RootContent | undefined = node;
  while (inner && inner.type !== 'paragraph' && 'children' in inner) inner = inner.children[0];
  const children =
    inner?.type === 'paragraph' && position?.start.line === position?.end.line
      ? [textNode(scope.source.slice(startOf(node), startOf(inner))), ...inner.children]
      : [textNode(sourceOf(node, scope))];
  return { type: 'paragraph', position, children, data: { keepsLines: true } };
}

function isMarkup(node: RootContent, scope: Scope): boolean {
  switch (node.type) {
    case 'list':
      return isList(node);
    case 'blockquote': // Not `>= 20`, `>5` or a `>>>` prompt.
      return node.children.length > 0 && !/^>(?:[=\d]|>>)/.test(sourceOf(node, scope));
    case 'heading':
      return node.children.length > 0;
    case 'code':
      return node.value !== '';
    case 'thematicBreak': // Neither a schedule, `* * * * *`, nor a field that is only `***`.
      return (
        !/^(?:\S +){3}/.test(sourceOf(node, scope)) &&
        (scope.dialect === 'file' || scope.source.trim().includes('\n'))
      );
    default:
      return true;
  }
}

/** A definition is hidden only if a link shows its target. */
function definition(node: Definition, scope: Scope): RootContent[] {
  const reference = scope.references.get(labelKey(node.label ?? ''));
  const isShownByLink = reference?.usedAt && reference.line === scope.lineOf(node.position?.start.line ?? 0);
  return isShownByLink && isTarget(node.url) ? [] : [asTyped(node, scope)];
}

/** A footnote stays where it was written, under the label that was written, which links back to its first use. */
function footnote(node: FootnoteDefinition, scope: Scope): RootContent {
  const label = node.label ?? '';
  const { line, usedAt } = scope.references.get(labelKey(`^${label}`)) ?? {};
  const id = footnoteId(label, scope);
  const back = tagged(usedAt ? 'a' : 'span', [textNode(label)], { href: usedAt ? `#${id}-use` : undefined });
  const isFirst = line === scope.lineOf(node.position?.start.line ?? 0);
  const properties = { className: ['footnote'], id: isFirst ? id : undefined };
  return {
    ...tagged('div', [back, textNode(' '), tagged('div', blocksOf(node.children, scope))], properties),
    position: node.position,
  };
}

function readAlert(node: Blockquote, { language = 'en' }: Scope): void {
  const [paragraph] = node.children;
  const first = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
  if (paragraph?.type !== 'paragraph' || first?.type !== 'text') return;
  const [written, name = ''] = /^\[!(\w+)\]\s*/.exec(first.value) ?? [];
  const kind = name.toLowerCase() as keyof typeof alertLabels;
  if (!written || !Object.hasOwn(alertLabels, kind)) return;
  first.value = first.value.slice(written.length);
  if (!first.value) paragraph.children.splice(0, paragraph.children[1]?.type === 'break' ? 2 : 1);
  if (paragraph.children.length === 0) node.children.shift();
  node.children.unshift(
    tagged('strong', [textNode(alertLabels[kind][language])], { className: ['alert-title'] }),
  );
  setProperties(node, { dataAlert: kind });
}

/** HTML gets as many cells as `align` has entries, so that is made as long as the longest row. */
function readTable(node: Table, scope: Scope): void {
  const width = Math.max(...node.children.map((row) => row.children.length));
  node.align = Array.from({ length: width }, (_, index) => node.align?.[index] ?? null);
  const inCell = { ...scope, inCell: true };
  for (const row of node.children)
    for (const cell of row.children) cell.children = spansOf(cell.children, inCell);
}

/** The comment is faint, but not what follows it on its last line. */
function comment(value: string, { position }: RootContent): Paragraph {
  const end = value.includes('-->') ? value.indexOf('-->') + 3 : value.length;
  const faint = tagged('span', [textNode(value.slice(0, end))], { className: ['html-comment'] });
  return {
    type: 'paragraph',
    position,
    children: [faint, textNode(value.slice(end))],
    data: { keepsLines: true },
  };
}

function block(node: RootContent, scope: Scope): RootContent[] {
  if (node.type === 'definition') return definition(node, scope).flatMap((shown) => block(shown, scope));
  if (node.type === 'footnoteDefinition') return [footnote(node, scope)];
  if (node.type === 'html') return [comment(node.value, node)];
  if (node.type === 'table') readTable(node, scope);
  else if (node.type === 'paragraph' || node.type === 'heading')
    node.children = spansOf(node.children, scope);
  else if ('children' in node) {
    if (node.type === 'list') markItems(node, scope.source);
    if (node.type === 'blockquote') readAlert(node, scope);
    if (node.type !== 'tagged' || node.data?.hName === 'details')
      node.children = blocksOf(node.children, scope) as never;
  }
  return [node];
}

function blocksOf(nodes: RootContent[], scope: Scope): RootContent[] {
  const read = nodes.map((node) => (isMarkup(node, scope) ? node : asTyped(node, scope)));
  const nested = withNestedLists(read, scope.source);
  const canFold = scope.dialect !== 'label' && scope.hasDisclosure;
  return (canFold ? withDisclosures(nested) : nested).flatMap((node) => block(node, scope));
}

/** Drops the lines that were put before the piece. A table's head stays, and an item that goes on loses its marker. */
function dropLeadIn(parent: Parents, lines: number): void {
  parent.children = parent.children.filter((node, index) => {
    if ((node.position?.start.line ?? Infinity) > lines) return true;
    if (node.type === 'tableRow' && index === 0) return (setProperties(node, { dataChrome: '' }), true);
    if ((node.position?.end.line ?? 0) <= lines) return false;
    setProperties(node, { dataContinued: '' });
    if ('children' in node) dropLeadIn(node, lines);
    return true;
  }) as never;
}

export const remarkRules: Plugin<[PieceScope], Root> = (piece) => (tree) => {
  const definitions = new Map<string, Definition>();
  if (piece.isMasked || piece.source.includes(']:')) {
    visit(tree, (node) => {
      if (node.type === 'definition' && !definitions.has(node.identifier))
        definitions.set(node.identifier, node);
      if (piece.isMasked && 'value' in node) node.value = unmaskPipes(node.value);
    });
  }
  if (piece.leadLines > 0) dropLeadIn(tree, piece.leadLines);
  tree.children = blocksOf(tree.children, { ...piece, definitions });
};
