import type { Origin } from '../json/issue.js';

export const REPORT_WRITER = 'report-writer';

/** The fields that are not the report writer's, with the owner whose input gives each. */
export const OWNED_FIELDS: ReadonlyMap<string, string> = new Map([
  ['schemaVersion', 'report-assembly'],
  ['header.taskKey', 'report-assembly'],
  ['header.taskType', 'report-assembly'],
  ['header.seq', 'report-assembly'],
  ['clarificationCarryIn', 'report-assembly'],
  ['clarificationItems', 'lead'],
  ['approvalContext', 'lead'],
  ['agentActivity', 'activity-recorder'],
  ['executionStatus', 'runtime'],
  ['executionRoles', 'runtime'],
  ['tokenUsage', 'runtime'],
  ['crossVerification', 'convergence-engine'],
  ['implementationPlanning.planBodyVerification', 'convergence-engine'],
  ['implementationPlanning.designPreparation', 'design-surface-detector'],
  ['implementationPlanning.designSurfaceCoverage', 'design-surface-detector'],
]);

/** Who must fix a fault at this field of a record. */
export function ownerOf(fieldPath: string): string {
  if (fieldPath === '') return 'report-assembly';
  const [first = '', second] = fieldPath.split(/[.[]/, 2);
  return OWNED_FIELDS.get(first) ?? OWNED_FIELDS.get(`${first}.${second}`) ?? REPORT_WRITER;
}

export function recordOrigin(artifactPath: string, fieldPath = ''): Origin {
  return { owner: ownerOf(fieldPath), artifactPath };
}
