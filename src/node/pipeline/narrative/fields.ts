import { formatFieldPath, valueAt, type PathStep } from '../../../core/json/field-path.js';
import { isObject, type JsonObject } from '../../../core/json/json-value.js';
import { OWNED_FIELDS } from '../../../core/report/owners.js';
import { NARRATIVE_SCHEMA } from './field-schema.js';

/** The top-level fields that the report writer may write. */
export const WRITER_FIELDS: readonly string[] = Object.keys(NARRATIVE_SCHEMA.properties);

const OWN_BLOCKS = Object.keys(NARRATIVE_SCHEMA.patternProperties).map((pattern) => new RegExp(pattern));

/** Other owners' fields, with the report's language, which the run manifest sets. */
export const BARRED_FIELDS: ReadonlyMap<string, string> = new Map([
  ...OWNED_FIELDS,
  ['meta.reportLanguage', 'report-assembly'],
]);

/** These names are another owner's wherever they stand. */
const BARRED_KEYS: ReadonlyMap<string, string> = new Map([
  ['planBodyVerification', 'convergence-engine'],
  ['designPreparation', 'design-surface-detector'],
  ['designSurfaceCoverage', 'design-surface-detector'],
  ['approvalContext', 'lead'],
  ['activityRefs', 'report-assembly'],
]);

export function isWriterField(field: string): boolean {
  return WRITER_FIELDS.includes(field) || OWN_BLOCKS.some((pattern) => pattern.test(field));
}

/** Another owner's field counts: it is a defect that a correction can remove, not a fault of grammar. */
export function isKnownField(field: string): boolean {
  return isWriterField(field) || (!field.includes('.') && BARRED_FIELDS.has(field)) || BARRED_KEYS.has(field);
}

export interface OwnershipViolation {
  steps: PathStep[];
  owner: string;
}

/** The field of another owner that a path is, or lies in. */
export function violationOf(path: readonly PathStep[]): OwnershipViolation | undefined {
  for (const [index, step] of path.entries()) {
    const steps = path.slice(0, index + 1);
    const owner = BARRED_KEYS.get(String(step)) ?? BARRED_FIELDS.get(formatFieldPath(steps));
    if (owner) return { steps, owner };
  }
  return undefined;
}

/** Every field of another owner that these values set. */
export function violationsIn(values: JsonObject): OwnershipViolation[] {
  const found = new Map<string, OwnershipViolation>();
  for (const [path, owner] of BARRED_FIELDS) {
    const steps = path.split('.');
    if (valueAt(values, steps) !== undefined) found.set(path, { steps, owner });
  }
  const steps: PathStep[] = [];
  const visit = (value: unknown, step: PathStep): void => {
    steps.push(step);
    const owner = typeof step === 'string' && BARRED_KEYS.get(step);
    if (owner) found.set(formatFieldPath(steps), { steps: [...steps], owner });
    else if (Array.isArray(value)) value.forEach(visit);
    else if (isObject(value)) for (const key of Object.keys(value)) visit(value[key], key);
    steps.pop();
  };
  for (const field of Object.keys(values)) if (!found.has(field)) visit(values[field], field);
  return [...found.values()];
}
