// What assembly asks of a plan's verification and design snapshot, beyond their schemas.
import { isDeepStrictEqual } from 'node:util';
import { fault, type Issue, type Origin } from '../../../core/json/issue.js';
import { isObject, type JsonObject } from '../../../core/json/json-value.js';
import type { AssemblyInputs } from '../assembly/inputs.js';
import { detectDesign } from '../design-surfaces.js';
import { verificationOf, type Verification } from './gate.js';
import { planItemsOf, type PlanItem } from './items.js';
import { statesOf, type PlanQueue } from './queue.js';

const FIELD = 'planBodyVerification';

const isSameJson = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify(one)), other);

function* idsIn(value: unknown): Iterable<unknown> {
  if (isObject(value)) yield value.id;
  if (isObject(value) || Array.isArray(value)) for (const child of Object.values(value)) yield* idsIn(child);
}

/** A result that another program wrote is taken as it is, unless it contradicts itself or the plan. */
function* contradictions(
  { gateResult, items = [] }: Verification,
  values: JsonObject,
  planItems: PlanItem[],
  origin: Origin,
): Iterable<Issue> {
  const ids = new Set([
    ...idsIn(values.implementationPlanning),
    ...planItems.map(({ planItemId }) => planItemId),
  ]);
  for (const [index, { planItemId, result }] of items.entries()) {
    if (planItemId !== undefined && !ids.has(planItemId))
      yield fault(origin, `${FIELD}.items[${index}].planItemId`, `${planItemId} is not an item of the plan`);
    if (result === 'failed' && gateResult?.startsWith('passed'))
      yield fault(
        origin,
        `${FIELD}.items[${index}].result`,
        `is "failed", but gateResult is "${gateResult}"`,
      );
  }
}

function editedIds(queue: PlanQueue, items: readonly PlanItem[]): string[] {
  const queued = new Map(queue.items.map(({ planItemId, fingerprint }) => [planItemId, fingerprint]));
  const current = new Set(items.map(({ planItemId }) => planItemId));
  return [
    ...items
      .filter(({ planItemId, fingerprint }) => queued.get(planItemId) !== fingerprint)
      .map(({ planItemId }) => planItemId),
    ...[...queued.keys()].filter((id) => !current.has(id)),
  ];
}

/** A disagreement with no question would leave the approval gate open. */
function* unaskedDisputes(queue: PlanQueue, { decisions }: AssemblyInputs, origin: Origin): Iterable<Issue> {
  if (!decisions) return;
  const blocking = decisions.value.activeClarifications.filter(
    ({ status, blocks }) => status !== 'obsolete' && blocks === 'approval',
  );
  const asked = new Set<string | undefined>(blocking.map(({ id }) => id));
  for (const [index, { item, objections, outcome }] of statesOf(queue).entries()) {
    if (objections.length === 0 || outcome?.reason !== undefined || asked.has(outcome?.clarificationId))
      continue;
    const reason = `${item.planItemId} is disputed, and neither settled nor put to the person; follow "run status", or run "plan-items ask-user"`;
    yield fault(origin, `${FIELD}.items[${index}]`, reason);
  }
}

function* checkVerification(inputs: AssemblyInputs, values: JsonObject): Iterable<Issue> {
  if (!inputs.convergence) return;
  const {
    origin,
    value: { planItems: queue, planBodyVerification: verification },
  } = inputs.convergence;
  if (verification?.gateResult === undefined) return;
  const items = planItemsOf(values, inputs.direction?.value.copied);
  if (!queue) return yield* contradictions(verification, values, items, origin);

  const edited = editedIds(queue, items);
  if (edited.length > 0)
    return yield fault(
      origin,
      'planItems',
      `is out of date for ${edited.join(', ')}; run "plan-items prepare", and verify what has changed`,
    );
  if (!isSameJson(verificationOf(queue), verification))
    return yield fault(
      origin,
      FIELD,
      'is not what the verdicts give; "plan-items prepare" computes it again',
    );
  yield* unaskedDisputes(queue, inputs, origin);
}

function* checkDesign({ design }: AssemblyInputs, values: JsonObject): Iterable<Issue> {
  if (!design) return;
  const { narrativeSha256, designPreparation, designSurfaceCoverage } = design.value;
  // Only our own snapshot has the hash. Another detector may have other rules.
  if (
    narrativeSha256 !== undefined &&
    !isSameJson(detectDesign(values), { designPreparation, designSurfaceCoverage })
  )
    yield fault(design.origin, '', 'is not what the plan\'s files give now; run "design-snapshot" again');
}

export function* checkPlanInputs(inputs: AssemblyInputs): Iterable<Issue> {
  const { narrative, convergence } = inputs;
  if (convergence && convergence.value.planBodyVerification?.gateResult === undefined) {
    const reason = 'is required for a plan, but missing; "plan-items prepare" starts the verification';
    yield fault(convergence.origin, `${FIELD}.gateResult`, reason);
  }
  const values = narrative?.value.values;
  if (!values || !isObject(values.implementationPlanning)) return;
  yield* checkVerification(inputs, values);
  yield* checkDesign(inputs, values);
}
