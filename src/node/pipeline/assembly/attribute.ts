import { fault, type Issue, type Origin } from '../../../core/json/issue.js';
import { ledgerPathOf } from '../decisions/ledger.js';
import type { AssemblyInputs } from './inputs.js';
import { COPIED_FIELDS } from './selected-direction.js';

const COPIED = new RegExp(
  `^implementationPlanning\\.directionRealization\\.(?=(?:${COPIED_FIELDS.join('|')})\\b)`,
);

function sourceOf({ owner, fieldPath }: Issue, inputs: AssemblyInputs): [Origin | undefined, string] {
  const { narrative, decisions, activities, team, convergence, design, direction, run } = inputs;
  const outOfPlan = fieldPath.replace(/^implementationPlanning\./, '');
  if (direction && COPIED.test(fieldPath)) return [direction.origin, fieldPath.replace(COPIED, '')];
  switch (owner) {
    case 'report-writer':
      return [narrative?.origin, fieldPath];
    case 'lead':
      return [decisions?.origin, decisions ? ledgerPathOf(decisions.value, fieldPath) : fieldPath];
    case 'activity-recorder':
      return [activities?.origin, fieldPath];
    case 'runtime':
      return [team?.origin, fieldPath.replace(/^(?:execution\w+|tokenUsage\.workers)/, 'workers')];
    case 'convergence-engine':
      return [convergence?.origin, outOfPlan];
    case 'design-surface-detector':
      return [design?.origin, outOfPlan];
    default:
      return [run.manifestFile, fieldPath.replace(/^header\./, '')];
  }
}

/** A fault of the record, moved to the file and field where it can be fixed. None, if that file was not read. */
export function attribute(issue: Issue, inputs: AssemblyInputs): Issue[] {
  const [origin, fieldPath] = sourceOf(issue, inputs);
  return origin ? [{ ...fault(origin, fieldPath, issue.reason), severity: issue.severity }] : [];
}
