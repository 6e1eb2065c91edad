import { isRowId } from '../../report/ids.js';
import type { Agreement, Text } from '../block.js';
import { entriesOf, type Field, fieldOf } from '../fields.js';
import { isFilled, isOneLine, isToken, textOfField } from '../text.js';

const MOST_POINTS = 24;
const MOST_WORKERS = 8;

function stancesOf(point: Field): Map<string, Text> {
  const stances = new Map<string, Text>();
  for (const position of entriesOf(fieldOf(point, 'positions'))) {
    const worker = fieldOf(position, 'worker').value;
    const stance = fieldOf(position, 'stance');
    if (isOneLine(worker) && isToken(stance.value)) stances.set(String(worker), textOfField(stance));
  }
  return stances;
}

export function agreementOf(crossVerification: Field): Agreement | undefined {
  const all = ['differences', 'consensus'].flatMap((key) => entriesOf(fieldOf(crossVerification, key)));
  const drawn = all.slice(0, MOST_POINTS).flatMap((point) => {
    const id = fieldOf(point, 'id').value;
    return isRowId(id) ? [{ id, statement: fieldOf(point, 'statement'), stances: stancesOf(point) }] : [];
  });
  const workers = [...new Set(drawn.flatMap(({ stances }) => [...stances.keys()]))];
  if (workers.length < 2 || workers.length > MOST_WORKERS) return undefined;
  const points = drawn.map(({ id, statement, stances }) => ({
    id,
    statement: isFilled(statement.value) ? textOfField(statement) : undefined,
    stances: workers.map((worker) => stances.get(worker)),
  }));
  return { kind: 'agreement', workers, points, omitted: all.length - points.length };
}
