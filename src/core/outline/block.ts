import type { Label } from '../labels/label.js';
import type { Tone } from './tone.js';

/** How a value reads. Only `prose` is Markdown. */
export type TextForm =
  'prose' | 'token' | 'citation' | 'code' | 'record' | 'number' | 'percent' | 'stage' | 'time';

/** One value of the report, as written. An empty value has the text `''`. */
export interface Text {
  kind: 'text';
  path: string;
  text: string;
  form: TextForm;
  /** What a token means, in plain words. Empty in a language where the token is plain enough. */
  gloss?: Label;
  /** From 0 to 1: the length of a bar beside a number. */
  share?: number;
  /** With the path of an earlier record: the row of it that is meant. */
  rowId?: string;
}

/** A token and the words that go with it. */
export interface Pair {
  kind: 'pair';
  children: Block[];
}

/** Each worker's stance on each point, with the disputed points first. */
export interface Agreement {
  kind: 'agreement';
  workers: string[];
  points: { id: string; statement?: Text; stances: (Text | undefined)[] }[];
  /** The points that are too many to draw. */
  omitted: number;
}

export interface StageNode {
  stage: string;
  title?: Text;
  dependsOn: string[];
}

/** A stage is in the first wave after all that it waits for, so one wave's stages can run in parallel. */
export interface StageGraph {
  kind: 'stages';
  waves: StageNode[][];
  /** Stages that can never start: they are in a cycle, or wait for one. */
  tangled: StageNode[];
}

/** How many of a list's rows have each status. */
export interface Tally {
  kind: 'tally';
  total: number;
  shares: { token: Text; tone: Tone; count: number }[];
}

/** A picture only repeats what the blocks around it say. It takes no field from them. */
export type Picture = Agreement | StageGraph | Tally;

export interface Figure {
  kind: 'figure';
  picture: Picture;
}

/** Shown as one line that opens. */
export interface Folded {
  /** How many rows it holds, if it is a list. */
  count?: number;
}

/** Blocks under a heading. */
export interface Group {
  kind: 'group';
  folded?: Folded;
  title: Label;
  children: Block[];
}

export interface Fact {
  kind: 'fact';
  label: Label;
  children: [Block];
}

/** Labelled values, one under another or side by side in a line. */
export interface Facts {
  kind: 'facts';
  layout: 'stack' | 'line';
  children: Fact[];
}

/** Short values in a line, such as citations. */
export interface InlineList {
  kind: 'inline-list';
  children: Text[];
}

export interface Item {
  kind: 'item';
  children: Block[];
}

export interface List {
  kind: 'list';
  marker: 'bullet' | 'number' | 'plus' | 'minus';
  children: Item[];
}

/** An object that links can reach by its id. */
export interface RowMark {
  id: string;
  path: string;
}

export interface Column {
  /** Words of ours, or the report's own name for the column. */
  label: Label | Text;
  /** The name that an id in `label` stands for. */
  alias?: Text;
  fit: 'tight' | 'normal' | 'wide' | 'number';
}

export interface TableRow {
  row?: RowMark;
  /** One for each column; none where the object lacks the field. */
  cells: (Text | InlineList | Pair | undefined)[];
}

/** When its objects are rows, their ids come first, in a column that `columns` does not list. */
export interface Table {
  kind: 'table';
  hasIds: boolean;
  columns: Column[];
  rows: TableRow[];
}

export interface Card {
  kind: 'card';
  row?: RowMark;
  /** The number of the stage that this card is. */
  stage?: Text;
  title?: Text;
  badges: Text[];
  /** Such as “Recommended”. */
  marks?: Label[];
  folded?: Folded;
  children: Block[];
}

export interface Cards {
  kind: 'cards';
  layout: 'plain' | 'rows' | 'panels' | 'columns';
  children: Card[];
}

export type Container = Group | Fact | Facts | Pair | InlineList | Item | List | Card | Cards;
export type Block = Text | Figure | Table | Container;

export interface Section {
  id: string;
  title: Label;
  blocks: Block[];
  /** The opening comes before the questions. The appendix is bookkeeping: it comes last, and folded. */
  place: 'opening' | 'body' | 'appendix';
  folded?: Folded;
}

export function fact(label: Label, value: Block): Fact {
  return { kind: 'fact', label, children: [value] };
}

export function facts(layout: Facts['layout'], children: Fact[]): Facts[] {
  return children.length > 0 ? [{ kind: 'facts', layout, children }] : [];
}

export function group(title: Label, children: Block[]): Group[] {
  return children.length > 0 ? [{ kind: 'group', title, children }] : [];
}

export function figure(picture: Picture | undefined): Figure[] {
  return picture ? [{ kind: 'figure', picture }] : [];
}

export function section(
  id: string,
  title: Label,
  blocks: Block[],
  place: Section['place'] = 'body',
): Section[] {
  return blocks.length > 0 ? [{ id, title, blocks, place }] : [];
}

export function present<T>(...values: (T | undefined)[]): T[] {
  return values.filter((value) => value !== undefined);
}

/** Every block directly inside another, a card's heading and a table's cells included. */
export function contentsOf(block: Block): Block[] {
  if (block.kind === 'table') return block.rows.flatMap(({ cells }) => present(...cells));
  if (block.kind === 'card')
    return [...present(block.stage, block.title), ...block.badges, ...block.children];
  return 'children' in block ? block.children : [];
}
