import {
  DISPOSITIONS,
  PLAN_STATUSES,
  REVIEW_STATUSES,
  type DecisionKey,
  type Frontmatter,
} from './sidecar.js';

export const TITLE = '# User Response';
export const PLACEHOLDER = '_(No user responses recorded.)_';

export const FRONTMATTER_KEYS = [
  'task-key',
  'task-type',
  'seq',
  'source-report',
  'source-data',
  'source-data-sha256',
  'created-by',
  'created-at',
] as const satisfies (keyof Frontmatter)[];

/** One `- Label:` line of a block. The serializer and the parser both work from these. */
export interface FieldFormat {
  label: string;
  key: string;
  style: 'inline' | 'quoted' | 'ids' | 'flag';
  /** The line is left out when the field has this value, and a missing line stands for it. */
  omittedWhen?: string;
  /** A block without a value here is refused. */
  required?: true;
  words?: readonly string[];
}

export const ANSWER_FIELDS: readonly FieldFormat[] = [
  { label: 'Kind', key: 'kind', style: 'inline', required: true },
  { label: 'Disposition', key: 'disposition', style: 'inline', omittedWhen: 'answer', words: DISPOSITIONS },
  { label: 'Value', key: 'value', style: 'quoted' },
  { label: 'Rationale', key: 'rationale', style: 'inline', omittedWhen: '' },
];

export interface DecisionFormat {
  key: DecisionKey;
  heading: string;
  fields: readonly FieldFormat[];
}

const status = (words: readonly string[]): FieldFormat => ({
  label: 'Status',
  key: 'status',
  style: 'inline',
  required: true,
  words,
});

export const DECISION_FORMATS: readonly DecisionFormat[] = [
  {
    key: 'planDecision',
    heading: 'PLAN DECISION',
    fields: [
      status(PLAN_STATUSES),
      { label: 'Implementation-Option', key: 'implementationOption', style: 'inline', omittedWhen: '' },
      { label: 'Reason', key: 'reason', style: 'quoted', omittedWhen: '' },
    ],
  },
  {
    key: 'analysisReview',
    heading: 'ANALYSIS REVIEW',
    fields: [
      status(REVIEW_STATUSES),
      { label: 'Affected-IDs', key: 'affectedIds', style: 'ids' },
      { label: 'Reason', key: 'reason', style: 'quoted' },
      { label: 'Additional-Evidence', key: 'additionalEvidence', style: 'quoted' },
      { label: 'Requested-Scope-Change', key: 'requestedScopeChange', style: 'quoted' },
    ],
  },
  {
    key: 'directionSelection',
    heading: 'DIRECTION SELECTION',
    fields: [
      status(['selected']),
      { label: 'Option-ID', key: 'optionId', style: 'inline', required: true },
      { label: 'Option-Name', key: 'optionName', style: 'inline', required: true },
      { label: 'Confirmed', key: 'confirmed', style: 'flag', required: true, words: ['true'] },
      { label: 'Selection-Note', key: 'selectionNote', style: 'quoted' },
      { label: 'Constraints', key: 'constraints', style: 'quoted' },
    ],
  },
];
