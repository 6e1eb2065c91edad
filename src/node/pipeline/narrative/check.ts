import { validate } from '../../../core/generated/narrative.validate.js';
import { formatFieldPath } from '../../../core/json/field-path.js';
import { fault, type Issue, type Origin } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { checkSchema } from '../../../core/json/schema-issues.js';
import { violationsIn } from './fields.js';
import { checkStageIdentities } from './step-counts.js';

/** The write boundary and the writer's value schema. `withLines` adds where each fault is written. */
export function checkNarrative(values: JsonObject, origin: Origin): Issue[] {
  const violations = violationsIn(values).map(({ steps, owner }) =>
    fault(origin, formatFieldPath(steps), `belongs to ${owner}, not to the narrative; remove it`),
  );
  const barred = new Set(violations.map(({ fieldPath }) => fieldPath));
  const isInsideBarred = ({ fieldPath }: Issue): boolean =>
    [...fieldPath.matchAll(/[.[]|$/g)].some(({ index }) => barred.has(fieldPath.slice(0, index)));

  const shape = checkSchema(validate, values, origin);
  return [
    ...violations,
    ...(shape.ok ? [] : shape.issues.filter((issue) => !isInsideBarred(issue))),
    ...checkStageIdentities(values, origin),
  ];
}
