import { camelCase } from 'change-case';
import { TASK_TYPES } from '../../../core/report/record.js';
import type { Run } from '../manifest.js';
import { BARRED_FIELDS, WRITER_FIELDS } from '../narrative/fields.js';
import { writeNarrative } from '../narrative/write.js';

/** What the writer must know beside the sources. It is in the packet, which may be all that the writer reads. */
export interface AuthoringContract {
  resultPath: string;
  narrativeFormat: string[];
  writingInstructions: string[];
  runtimeOwnedContent: string[];
  validationRules: string[];
}

const inCode = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(', ');

const NARRATIVE_FORMAT = [
  `Write one \`## <field>\` section for each top-level field, once. The fields are ${inCode(WRITER_FIELDS)}.`,
  'A section holds prose (for a text field) or exactly one fenced `yaml` block, with nothing before or after it.',
  "Write nothing before the first section. Within prose, headings start at `###` and are never a field's name, and every fence is closed.",
  "In YAML, write a text under `|-`, where every character stays as typed, if it has several lines, holds `: ` or ` #`, or starts with a quote, a bracket, a backtick or one of `# * & ! % @ | > -`. Single quotes do as well for one line, with each `'` in it written twice.",
  'Do not use double quotes: in them, YAML turns the `\\n` and `\\t` of `C:\\new\\table` into other characters.',
  'Give a list one `- ` line for each item. Brackets are for ids and numbers only, since every comma in them starts an item.',
  'Use no comments, anchors, aliases or tags, and no key twice.',
];

const WRITING = [
  'Write for a busy engineer who did not follow the run. Text is Markdown.',
  'Write in English, or name your language in `meta.sourceLanguage`. Translation comes later.',
  'Say only what the sources support, and keep dissent visible.',
  'Do not predict a later verification round, a gate result, an activity id, a usage figure or a resolution.',
];

const ROUTING_RATIONALE =
  'Its `rationale` is read with no report at hand: say in one or two sentences why that phase comes next.';
const ANALYSIS = `Set \`routing.nextTaskType\` in your task type's block. ${ROUTING_RATIONALE}`;
const WORK = `Set \`routingRecommendation.target\` in your task type's block: a task type, or \`done\`. ${ROUTING_RATIONALE}`;

const WRITING_BY_TYPE = new Map([
  ['requirements-discovery', [ANALYSIS]],
  ['error-analysis', [ANALYSIS, 'After a review, give each affected id one `analysisReviewResolution` row.']],
  [
    'implementation-option-selection',
    [
      'Keep each ranked direction at the level of areas and signals: no exact files, stages or test commands.',
      'Set `routing` to a task type, `pending-direction-selection` or `blocked`.',
    ],
  ],
  [
    'implementation-planning',
    [
      'Give each stage one row in `stageMap` and one in `stages`. `stepCount` is derived; leave it out.',
      'With a selected direction, set `planningContract: selected-direction` and `outcome`. ' +
        'Assembly copies `coreMechanism`, `architectureBoundaries`, `planningInvariants` and `userConstraints` ' +
        'from that direction, so spend your words on the rest of `directionRealization`.',
      'Without a selected direction, compare `optionCandidates` and name one in `recommendedOption`.',
      'Give `directionRealization` the id `P-Dir-1`, each of `optionCandidates` an id `P-Opt-N`, and each step ' +
        'an id `P-Step-N` and its `files`: verifiers judge the plan by these ids.',
      'Give each carried decision one `supersessionLedger` entry.',
    ],
  ],
  ['implementation', [WORK]],
  ['final-verification', [WORK]],
]);

const VALIDATION = [
  'Every value must fit the report schema in this packet.',
  'Leave an empty field out. `None`, `null`, `undefined` and `NaN` are refused as text.',
  "A citation is a row's id or a `path:line`. No id is used for two rows.",
  "A worker's `F-NNN` may be named only if an `evidence.primary` row lists it in `sourceItems` as `<worker>:F-NNN`.",
  'A stage depends only on stages that exist, and never on itself.',
];

export function authoringContractOf({ manifest }: Run, resultPath: string): AuthoringContract {
  return {
    resultPath,
    narrativeFormat: NARRATIVE_FORMAT,
    writingInstructions: [...WRITING, ...(WRITING_BY_TYPE.get(manifest.taskType) ?? [])],
    runtimeOwnedContent: [...BARRED_FIELDS].map(
      ([field, owner]) => `Never write \`${field}\`: it belongs to ${owner}.`,
    ),
    validationRules: VALIDATION,
  };
}

/** The other task types' blocks, which would only lengthen this writer's schema. */
export function foreignBlocksOf(taskType: string): string[] {
  return TASK_TYPES.filter((type) => type !== taskType).map((type) => camelCase(type));
}

export const TEMPLATE = writeNarrative({
  header: { title: 'What the report is about' },
  verdictCard: {
    finalConclusion: 'The result, in a sentence or two.',
    nextStep: 'What the reader should do.',
  },
  summary: [{ id: 'S-001', text: 'A main point.', evidenceRefs: ['E-001'] }],
  userExplanation: 'Prose stands under its heading as it is.',
  evidence: { primary: [{ id: 'E-001', evidence: 'What was seen.', source: 'src/cart.ts:42' }] },
});
