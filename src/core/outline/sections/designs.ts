import { kebabCase } from 'change-case';
import { isObject } from '../../json/json-value.js';
import { type Block, facts, figure, group, present, type Section, section } from '../block.js';
import { type Field, Fields, isObjectList, titleOf } from '../fields.js';
import { blocksOf, cardsOf, compactBlocks, factOf, isLeaf, isShort, restOf } from '../generic.js';
import { inReadingOrder } from '../key-title.js';
import { tallyOf } from '../pictures/tally.js';
import { stageResults } from './stages.js';
import { crossVerification, tokenUsage } from './workers.js';

type Design = (field: Field) => Block[];

const asRows: Design = (list) => [cardsOf(list)];
const asChapters: Design = (object) => restOf(new Fields(object), chapters);
const asLine: Design = (object) => restOf(new Fields(object), compactBlocks);
const tallied =
  (key: string): Design =>
  (list) => [...figure(tallyOf(list, key)), ...blocksOf(list)];

const LIST_DESIGNS = new Map(
  Object.entries({
    summary: asRows,
    primary: asRows,
    secondary: asRows,
    requirements: asRows,
    constraints: asRows,
    assumptions: asRows,
    causeCandidates: asRows,
    findings: asRows,
    recommendedNextSteps: asRows,
    followUpTasks: asRows,
    stageResults,
    requirementCoverage: tallied('status'),
    designSurfaceCoverage: tallied('status'),
    checklist: tallied('status'),
    requirementResults: tallied('result'),
    validationResults: tallied('result'),
    items: tallied('result'),
  }),
);

const OBJECT_DESIGNS = new Map(
  Object.entries({
    evidence: asChapters,
    directionRealization: asChapters,
    planBodyVerification: asChapters,
    rollback: asChapters,
    selectedDirectionRef: asLine,
    crossVerification,
    tokenUsage,
  }),
);

/** A field as its design lays it out, or as any other field if it has none or is not of the design's shape. */
function designed(field: Field): Block[] {
  if (isLeaf(field.value)) return blocksOf(field);
  const designs = isObjectList(field.value)
    ? LIST_DESIGNS
    : isObject(field.value)
      ? OBJECT_DESIGNS
      : undefined;
  return (designs?.get(field.key) ?? blocksOf)(field);
}

/** Short values in one line, then every other field under a heading. */
export function chapters(fields: Field[]): Block[] {
  const ordered = inReadingOrder(fields);
  const short = new Set(ordered.filter((field) => isLeaf(field.value) && isShort(factOf(field))));
  return [
    ...facts('line', [...short].map(factOf)),
    ...ordered
      .filter((field) => !short.has(field))
      .flatMap((field) => group(titleOf(field), designed(field))),
  ];
}

/** A section for each of these fields that is there. */
export function sectionsFor(fields: Fields, keys: readonly string[], place?: Section['place']): Section[] {
  return present(...keys.map((key) => fields.take(key))).flatMap((field) =>
    section(kebabCase(field.key), titleOf(field), designed(field), place),
  );
}
