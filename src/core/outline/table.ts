import type { Label } from '../labels/label.js';
import type { Column, InlineList, Table, Text } from './block.js';
import { entriesOf, type Field, Fields, isScalar } from './fields.js';
import { inReadingOrder, isFieldName, keyTitle } from './key-title.js';
import { isBlank, textOfField } from './text.js';

/** In characters: what a column of 900 px holds before its sentences are squeezed. */
const TABLE_WIDTH = 112;
const SENTENCE_WIDTH = 30;
const LONGEST_CELL = 420;
const MOST_COLUMNS = 9;
const LONG_WORD = /[!-~]{40}/;

/** A list of values short enough to stand in a line. */
export function inlineListOf(field: Field): InlineList | undefined {
  const entries = entriesOf(field);
  if (!entries.every(({ value }) => isScalar(value))) return undefined;
  const children = entries.map(textOfField);
  const fits = ({ form, text }: Text): boolean =>
    form === 'prose' ? /^\S{1,24}$/.test(text) : form === 'citation' || !/\s/.test(text);
  return children.length > 0 && children.every(fits) ? { kind: 'inline-list', children } : undefined;
}

function cellOf(field: Field): Text | InlineList | undefined {
  if (!isScalar(field.value) && !isBlank(field.value)) {
    const run = inlineListOf(field);
    return run && run.children.length <= 12 ? run : undefined;
  }
  const cell = textOfField(field);
  if (cell.text.length > LONGEST_CELL || /[\n\r]/.test(cell.text)) return undefined;
  // Code may break anywhere, but one long word would make its column as wide as itself.
  return cell.form === 'prose' && LONG_WORD.test(cell.text.replace(/`[^`]*`|https?:\S+/g, ' '))
    ? undefined
    : cell;
}

function columnOf(label: Label, cells: (Text | InlineList)[]): Column & { width: number } {
  const texts = cells
    .flatMap((cell) => (cell.kind === 'inline-list' ? cell.children : cell))
    .filter(({ text }) => text);
  const longest = texts.reduce((most, { text }) => Math.max(most, text.length), 0);
  const width = Math.max(Math.min(longest, SENTENCE_WIDTH), Math.min(label.en.length, 9)) + 3;
  const single = cells.every(({ kind }) => kind === 'text');
  if (single && texts.length > 0 && texts.every(({ form }) => form === 'number'))
    return { label, width, fit: 'number' };
  if (texts.some(({ form, text }) => form === 'prose' && text.length > 48))
    return { label, width, fit: 'wide' };
  return {
    label,
    width,
    fit: single && (longest <= 16 || texts.every(({ form }) => form === 'time')) ? 'tight' : 'normal',
  };
}

/** A list of objects as a table, if they are alike, flat and narrow enough to read as one. */
export function tableOf(list: Field): Table | undefined {
  const cellsByKey = new Map<string, (Text | InlineList)[]>();
  const objects = [];
  for (const entry of entriesOf(list)) {
    const fields = new Fields(entry);
    const object = { row: fields.takeRow(), cells: new Map<string, Text | InlineList>() };
    for (const field of fields.rest()) {
      const cell = cellOf(field);
      if (!cell || LONG_WORD.test(field.key)) return undefined;
      const column = cellsByKey.get(field.key) ?? [];
      cellsByKey.set(field.key, column);
      column.push(cell);
      object.cells.set(field.key, cell);
    }
    if (cellsByKey.size > MOST_COLUMNS) return undefined;
    objects.push(object);
  }
  const ordered = inReadingOrder([...cellsByKey].map(([key, cells]) => ({ key, cells })));
  const amongData = !ordered.every(({ key }) => isFieldName(key));
  const columns = ordered.map(({ key, cells }) => columnOf(keyTitle(key, amongData), cells));
  const hasIds = objects.some(({ row }) => row);
  const width = columns.reduce((sum, column) => sum + column.width, hasIds ? 9 : 0);
  const filled =
    ordered.reduce((sum, { cells }) => sum + cells.length, 0) / (objects.length * columns.length);
  if (objects.length < 2 || columns.length < 2 || width > TABLE_WIDTH || filled < 0.6) return undefined;
  const rows = objects.map(({ row, cells }) => ({ row, cells: ordered.map(({ key }) => cells.get(key)) }));
  return { kind: 'table', hasIds, columns, rows };
}
