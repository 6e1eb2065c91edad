// The block that each task type owns, cut into sections. A record may hold more than one.
import { kebabCase } from 'change-case';
import { fieldNames } from '../../labels/field-names.js';
import { isObject } from '../../json/json-value.js';
import { type Card, present, type Section, section } from '../block.js';
import { Fields, isObjectList } from '../fields.js';
import { blocksOf, restOf } from '../generic.js';
import { keyTitle } from '../key-title.js';
import { chapters, sectionsFor } from './designs.js';
import { optionColumns, takeCandidates } from './options.js';
import { planStages } from './stages.js';
import { tradeoffTable } from './tradeoff-matrix.js';

function tradeoffs(block: Fields, options: Card[]): Section[] {
  const names = new Map(options.map(({ row, title }) => [row?.id ?? '', title]));
  const blocks = present(block.take('tradeoffMatrix', isObjectList)).flatMap(
    (matrix) => tradeoffTable(matrix, names) ?? blocksOf(matrix),
  );
  return section('tradeoff-matrix', fieldNames.tradeoffMatrix, blocks);
}

function planSections(plan: Fields): Section[] {
  const candidates = takeCandidates(plan);
  return [
    ...sectionsFor(plan, ['directionRealization']),
    ...section('candidates', fieldNames.optionCandidates, [
      ...optionColumns(candidates),
      ...chapters(plan.takeAll(['recommendedOption'])),
    ]),
    ...tradeoffs(plan, candidates),
    ...section('stages', fieldNames.stages, planStages(plan)),
    ...sectionsFor(plan, [
      'requirementCoverage',
      'validationChecks',
      'risks',
      'rollback',
      'supersessionLedger',
      'planBodyVerification',
      'designPreparation',
      'designSurfaceCoverage',
    ]),
  ];
}

type Cut = (block: Fields, directions: Card[]) => Section[];

const cutAt =
  (...keys: string[]): Cut =>
  (block) =>
    sectionsFor(block, keys);

const TASK_BLOCKS: Record<string, Cut> = {
  requirementsDiscovery: cutAt('requirements', 'constraints', 'assumptions', 'outOfScope'),
  errorAnalysis: cutAt('causeCandidates', 'reproduction', 'timeline'),
  implementationOptionSelection: (block, directions) => [
    ...tradeoffs(block, directions),
    ...sectionsFor(block, ['rejectedOptions']),
  ],
  implementationPlanning: planSections,
  implementation: cutAt('stageResults', 'deviations', 'validationResults', 'changedFiles'),
  finalVerification: cutAt('findings', 'requirementResults', 'validationResults', 'residualRisks'),
  releaseHandoff: cutAt('pullRequest', 'releaseNotes', 'checklist', 'rollout', 'monitoring', 'rollback'),
};

/** What no section of its own takes makes the block's opening section. */
export function taskSections(root: Fields, directions: Card[]): Section[] {
  return Object.entries(TASK_BLOCKS).flatMap(([key, cut]) => {
    if (!isObject(root.peek(key).value)) return sectionsFor(root, [key]);
    const sections = cut(root.open(key), directions);
    const overview = present(root.take(key)).flatMap((left) => restOf(new Fields(left), chapters));
    return [...section(kebabCase(key), keyTitle(key), overview), ...sections];
  });
}
