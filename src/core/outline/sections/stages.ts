import { type Block, type Card, facts, figure, present, type StageNode } from '../block.js';
import { entriesOf, type Field, Fields, isObjectList } from '../fields.js';
import { blocksOfFields, cardOf, cardsOf, factOf, isLeaf, restOf } from '../generic.js';
import { stageGraphOf } from '../pictures/stage-graph.js';
import { tallyOf } from '../pictures/tally.js';
import { isBlank, isFilled, isOneLine, takeText, textOfField } from '../text.js';

function isStageNumber(value: unknown): boolean {
  return (typeof value === 'number' || typeof value === 'string') && /^\d{1,6}$/.test(String(value));
}

/** A stage, from its entry in `stages` and its entry in `stageMap`. It may have only one of them. */
type StageSources = [Fields] | [Fields, Fields];

function pairUp(stageMap: Field[], stages: Field[]): StageSources[] {
  const pairs = stageMap.map((entry): StageSources => [new Fields(entry)]);
  const numberOf = (fields: Fields): string | undefined => {
    const { value } = fields.peek('stage');
    return isStageNumber(value) ? String(value) : undefined;
  };
  const waiting = new Map(pairs.toReversed().map((pair) => [numberOf(pair[0]), pair]));
  waiting.delete(undefined);
  for (const body of stages.map((entry) => new Fields(entry))) {
    const pair = waiting.get(numberOf(body));
    waiting.delete(numberOf(body));
    if (pair) pair.unshift(body);
    else pairs.push([body]);
  }
  return pairs;
}

/** Takes a field from the first source that has it, and its exact repeat from the other. */
function takeShared(
  sources: StageSources,
  key: string,
  fits: (value: unknown) => boolean,
): Field | undefined {
  let first: Field | undefined;
  for (const source of sources) {
    if (first) source.take(key, (value) => JSON.stringify(value) === JSON.stringify(first?.value));
    else first = source.take(key, fits);
  }
  return first;
}

function stageOf(sources: StageSources): { card: Card; node?: StageNode } {
  const [body, mapEntry] = sources;
  const [stage] = present(takeShared(sources, 'stage', isStageNumber)).map(textOfField);
  const [title] = present(takeShared(sources, 'title', isOneLine)).map(textOfField);
  const dependsOn = takeShared(sources, 'dependsOn', isLeaf);
  const stepCount = takeShared(sources, 'stepCount', isFilled);
  const steps = body.take('steps', isObjectList);
  const row = body.takeRow();
  const children = [
    ...present(takeText(body, 'goal')),
    ...facts('line', present(dependsOn, stepCount).map(factOf)),
    ...present(steps).map((list) => cardsOf(list)),
    ...blocksOfFields(body.rest()),
    ...(mapEntry ? restOf(mapEntry) : []),
  ];
  const waitsFor = sources.flatMap((source) => source.peek('dependsOn').value).filter(isStageNumber);
  return {
    card: { kind: 'card', row, stage, title, badges: [], children },
    node: stage && { stage: stage.text, title, dependsOn: [...new Set(waitsFor.map(String))] },
  };
}

/** Without this, a graph would claim that stages can run in parallel when the plan says no such thing. */
function statesOrder(sources: Fields[]): boolean {
  const stated = sources
    .map((source) => source.peek('dependsOn').value)
    .filter((value) => value !== undefined);
  return stated.length > 0 && stated.flat().every((value) => isBlank(value) || isStageNumber(value));
}

/** The graph of a plan's stages, then each stage with its steps. */
export function planStages(plan: Fields): Block[] {
  const entries = (key: string): Field[] => present(plan.take(key, isObjectList)).flatMap(entriesOf);
  const sources = pairUp(entries('stageMap'), entries('stages'));
  const stages = sources.map(stageOf);
  if (stages.length === 0) return [];
  const nodes = new Map<string, StageNode>();
  for (const { node } of stages) if (node && !nodes.has(node.stage)) nodes.set(node.stage, node);
  return [
    ...figure(nodes.size > 1 && statesOrder(sources.flat()) ? stageGraphOf([...nodes.values()]) : undefined),
    { kind: 'cards', layout: 'panels', children: stages.map(({ card }) => card) },
  ];
}

export function stageResults(list: Field): Block[] {
  const children = entriesOf(list).map((entry) => {
    const fields = new Fields(entry);
    const stage = takeText(fields, 'stage', isStageNumber);
    return { ...cardOf(fields), stage };
  });
  return [...figure(tallyOf(list, 'status')), { kind: 'cards', layout: 'panels', children }];
}
