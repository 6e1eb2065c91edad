import { fieldNames } from '../../labels/field-names.js';
import { type Column, type Pair, present, type Table, type Text } from '../block.js';
import { entriesOf, type Field, Fields, isObjectList, isScalar } from '../fields.js';
import { isOneLine, takeText } from '../text.js';

const MOST_OPTIONS = 5;

/**
 * Criteria down, options across. A matrix with any field that the grid has no place for gives `undefined`.
 * `names` holds the name of each option that is given by its id.
 */
export function tradeoffTable(
  matrix: Field,
  names: ReadonlyMap<string, Text | undefined>,
): Table | undefined {
  const options = new Map<string, Text>();
  const criteria = [];
  for (const entry of entriesOf(matrix)) {
    const fields = new Fields(entry);
    const criterion = takeText(fields, 'criterion', isOneLine);
    const assessments = fields.take('assessments', isObjectList);
    if (!criterion || !assessments || fields.rest().length > 0) return undefined;
    const cells = new Map<string, Pair>();
    for (const assessment of entriesOf(assessments).map((field) => new Fields(field))) {
      const option = takeText(assessment, 'option', isOneLine);
      const children = present(
        takeText(assessment, 'rating', isScalar),
        takeText(assessment, 'note', isScalar),
      );
      if (!option || cells.has(option.text) || assessment.rest().length > 0) return undefined;
      if (!options.has(option.text)) options.set(option.text, option);
      cells.set(option.text, { kind: 'pair', children });
    }
    criteria.push({ criterion, cells });
  }
  if (options.size === 0 || options.size > MOST_OPTIONS) return undefined;
  const across = [...options.values()].map((label): Column => ({
    label,
    alias: names.get(label.text),
    fit: 'wide',
  }));
  return {
    kind: 'table',
    hasIds: false,
    columns: [{ label: fieldNames.criterion, fit: 'normal' }, ...across],
    rows: criteria.map(({ criterion, cells }) => ({
      cells: [criterion, ...[...options.keys()].map((option) => cells.get(option))],
    })),
  };
}
