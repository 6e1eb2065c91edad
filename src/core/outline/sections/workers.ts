import { childOf, isObject, listOf } from '../../json/json-value.js';
import { type Block, contentsOf, fact, facts, figure, group, present, type Text } from '../block.js';
import { entriesOf, type Field, Fields, isObjectList, isScalar } from '../fields.js';
import { blocksOf, cardsOf, compactBlocks, restOf } from '../generic.js';
import { keyTitle, sameInAll } from '../key-title.js';
import { agreementOf } from '../pictures/agreement.js';
import { isOneLine, takeText } from '../text.js';

function isPositionList(value: unknown): boolean {
  return isObjectList(value) && listOf(value).every((position) => isOneLine(childOf(position, 'worker')));
}

function positionsOf(point: Fields): Block[] {
  const positions = present(point.take('positions', isPositionList)).flatMap(entriesOf);
  return facts(
    'stack',
    positions.map((entry) => {
      const position = new Fields(entry);
      const worker = sameInAll(String(position.take('worker')?.value));
      const said = present(takeText(position, 'stance', isScalar), takeText(position, 'position', isScalar));
      return fact(worker, { kind: 'pair', children: [...said, ...restOf(position, compactBlocks)] });
    }),
  );
}

export function crossVerification(source: Field): Block[] {
  const fields = new Fields(source);
  const points = present(fields.take('differences', isObjectList), fields.take('consensus', isObjectList));
  return [
    ...figure(agreementOf(source)),
    ...points.flatMap((list) => group(keyTitle(list.key), [cardsOf(list, 'rows', positionsOf)])),
    ...restOf(fields),
  ];
}

function numbersIn(block: Block): Text[] {
  if (block.kind === 'text') return block.form === 'number' ? [block] : [];
  return contentsOf(block).flatMap(numbersIn);
}

/** Gives each worker's tokens and cost a bar, measured against the largest. */
export function tokenUsage(source: Field): Block[] {
  const fields = new Fields(source);
  const workers = present(fields.take('workers', isObjectList)).flatMap(blocksOf);
  const numbers = workers.flatMap(numbersIn);
  const named = (key: string): Text[] => numbers.filter(({ path }) => path.endsWith(`].${key}`));
  const tokens = named('totalTokens').length > 0 ? ['totalTokens'] : ['inputTokens', 'outputTokens'];
  for (const column of [...tokens, 'costUsd'].map(named)) {
    const largest = column.reduce((most, { text }) => Math.max(most, Number(text)), Number.MIN_VALUE);
    for (const number of column) number.share = Math.max(0, Number(number.text)) / largest || 0;
  }
  const total = present(fields.take('total', isObject)).flatMap((sums) =>
    group(keyTitle(sums.key), restOf(new Fields(sums), compactBlocks)),
  );
  return [...workers, ...total, ...restOf(fields, compactBlocks)];
}
