// Any JSON as readable blocks. The designed sections arrange these; what they leave falls here whole.
import { isRowId } from '../report/ids.js';
import { childOf, isObject } from '../json/json-value.js';
import {
  type Block,
  type Card,
  type Cards,
  type Fact,
  type Facts,
  fact,
  facts,
  group,
  type List,
  present,
} from './block.js';
import { entriesOf, type Field, Fields, isObjectList, isScalar, titleOf } from './fields.js';
import { inReadingOrder } from './key-title.js';
import { inlineListOf, tableOf } from './table.js';
import { isBlank, isFilled, isOneLine, isToken, isTokenField, takeText, textOfField } from './text.js';

const TITLE_KEYS = ['title', 'name', 'topic', 'headline'];
const BADGE_KEYS = ['status', 'result', 'assessment', 'outcome', 'verdict'];
/** The field that is the row's own sentence, and so needs no label. */
const LEAD_KEYS = [
  'text',
  'statement',
  'summary',
  'evidence',
  'finding',
  'description',
  'requirement',
  'check',
  'item',
  'risk',
  'action',
];
/** Up to this many short values join the column of labels instead of getting a line of their own. */
const FEW_FACTS = 2;
const MARKERS = new Map<string, List['marker']>([
  ['steps', 'number'],
  ['pros', 'plus'],
  ['cons', 'minus'],
]);

export function isLeaf(value: unknown): boolean {
  return isScalar(value) || isBlank(value) || (Array.isArray(value) && value.every(isScalar));
}

function leafOf(field: Field): Block {
  if (isScalar(field.value) || isBlank(field.value)) return textOfField(field);
  const item = (entry: Field) => ({ kind: 'item' as const, children: [textOfField(entry)] });
  const marker = MARKERS.get(field.key);
  return (
    (marker ? undefined : inlineListOf(field)) ?? {
      kind: 'list',
      marker: marker ?? 'bullet',
      children: entriesOf(field).map(item),
    }
  );
}

export function factOf(field: Field): Fact {
  return fact(titleOf(field), leafOf(field));
}

export function isShort({ children: [value] }: Fact): boolean {
  if (value.kind === 'inline-list') return value.children.length <= 8;
  if (value.kind !== 'text' || value.form === 'percent') return false;
  return value.form === 'prose'
    ? value.text.length <= 24 && !/\n|[.!?]$/.test(value.text)
    : value.text.length <= 70;
}

function nestedOf(fields: Field[]): Block[] {
  return fields
    .filter((field) => !isLeaf(field.value))
    .flatMap((field) => group(titleOf(field), blocksOf(field)));
}

/** Labelled values first, then each larger part under a heading. */
export function blocksOfFields(fields: Field[]): Block[] {
  const ordered = inReadingOrder(fields);
  return [...facts('stack', ordered.filter(({ value }) => isLeaf(value)).map(factOf)), ...nestedOf(ordered)];
}

/** As `blocksOfFields`, with the short values gathered in one line. */
export function compactBlocks(fields: Field[]): Block[] {
  const ordered = inReadingOrder(fields);
  const leaves = ordered.filter(({ value }) => isLeaf(value)).map(factOf);
  const short = leaves.filter(isShort);

  if (short.length < leaves.length && short.length <= FEW_FACTS)
    return [...facts('stack', leaves), ...nestedOf(ordered)];
  return [
    ...facts(
      'stack',
      leaves.filter((leaf) => !isShort(leaf)),
    ),
    ...facts('line', short),
    ...nestedOf(ordered),
  ];
}

/** What is left of an object. A row keeps its id, so that links still reach it. */
export function restOf(fields: Fields, arrange = blocksOfFields): Block[] {
  const row = fields.takeRow();
  const children = arrange(fields.rest());
  return row
    ? [{ kind: 'cards', layout: 'plain', children: [{ kind: 'card', row, badges: [], children }] }]
    : children;
}

function isSentence(value: unknown, key: string): boolean {
  return typeof value === 'string' && isFilled(value) && !isTokenField(key, value);
}

/** If one card of a list needs a column of labels, all get one, so that the eye can run down it. */
function alignFacts(cards: Card[]): Card[] {
  const isFacts = (block: Block): block is Facts => block.kind === 'facts';
  const stacked = ({ children }: Card): boolean =>
    children.filter(isFacts).some(({ layout }) => layout === 'stack');
  if (!cards.some(stacked)) return cards;
  const stack = (block: Block): Block =>
    isFacts(block) && block.children.length <= FEW_FACTS ? { ...block, layout: 'stack' } : block;
  return cards.map((card) => ({ ...card, children: card.children.map(stack) }));
}

/** `design` may take fields of its own; its blocks follow the card's opening sentence. */
export function cardOf(fields: Fields, design?: (fields: Fields) => Block[]): Card {
  const row = fields.takeRow();
  const title = fields.takeFirst(TITLE_KEYS, isOneLine);
  const badges = present(...BADGE_KEYS.map((key) => takeText(fields, key, isToken)));
  const lead = fields.takeFirst(LEAD_KEYS, isSentence);
  const designed = design?.(fields) ?? [];
  const children = [
    ...present(lead).map(textOfField),
    ...designed,
    ...(designed.length > 0 ? blocksOfFields : compactBlocks)(fields.rest()),
  ];
  return { kind: 'card', row, title: title && textOfField(title), badges, children };
}

export function cardsOf(
  list: Field,
  layout: Cards['layout'] = 'rows',
  design?: (fields: Fields) => Block[],
): Cards {
  return {
    kind: 'cards',
    layout,
    children: alignFacts(entriesOf(list).map((entry) => cardOf(new Fields(entry), design))),
  };
}

export function blocksOf(field: Field): Block[] {
  const { value } = field;
  if (isLeaf(field.value)) return [leafOf(field)];
  if (isObjectList(value)) return [tableOf(field) ?? cardsOf(field)];
  if (isRowId(childOf(value, 'id')))
    return [{ kind: 'cards', layout: 'rows', children: [cardOf(new Fields(field))] }];
  if (isObject(value)) return blocksOfFields(new Fields(field).rest());
  return [
    {
      kind: 'list',
      marker: 'bullet',
      children: entriesOf(field).map((entry) => ({ kind: 'item', children: blocksOf(entry) })),
    },
  ];
}
