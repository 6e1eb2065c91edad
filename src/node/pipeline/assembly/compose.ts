import { childOf, isObject, type JsonObject } from '../../../core/json/json-value.js';
import { OWNED_FIELDS } from '../../../core/report/owners.js';
import { clarificationItemsOf } from '../decisions/ledger.js';
import { withStepCounts } from '../narrative/step-counts.js';
import { withActivityRefs } from './activity-links.js';
import { resolutionRows } from './carry-in.js';
import type { AssemblyInputs } from './inputs.js';
import { COPIED_FIELDS } from './selected-direction.js';
import { teamBlocks } from './team-blocks.js';

const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

function without(value: unknown, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(objectOf(value)).filter(([key]) => !keys.includes(key)));
}

function composePlan(
  written: unknown,
  { activities, convergence, design, direction }: AssemblyInputs,
): unknown {
  if (!isObject(written)) return written;
  const realization = written.directionRealization;
  const plan = {
    ...written,
    // The copies come first, as the page shows them; only an id goes before them.
    directionRealization: direction
      ? { id: childOf(realization, 'id'), ...direction.value.copied, ...without(realization, COPIED_FIELDS) }
      : realization,
  };
  return {
    ...objectOf(withActivityRefs(plan, activities?.value ?? [])),
    planBodyVerification: convergence?.value.planBodyVerification,
    designPreparation: design?.value.designPreparation,
    designSurfaceCoverage: design?.value.designSurfaceCoverage,
  };
}

/**
 * Puts each owner's part in its place, and derives what nobody writes. It judges nothing and changes no input.
 * A field that is `undefined` here is left out of the JSON.
 */
export function composeRecord(inputs: AssemblyInputs): JsonObject {
  const { run, narrative, decisions, activities, team, convergence, direction, carryIn } = inputs;
  const { taskKey, taskType, reportLanguage } = run.manifest;
  const identity = { taskKey, taskType, seq: run.seq };
  const { header, meta, ...body } = without(withStepCounts(narrative?.value.values ?? {}), [
    ...OWNED_FIELDS.keys(),
  ]);
  const source = carryIn ?? (direction?.value.isRecord ? direction : undefined);
  const crossVerification = convergence?.value.crossVerification;
  const affectedIds = carryIn?.value.affectedIds;
  return {
    schemaVersion: '3.0',
    header: { ...identity, ...without(header, Object.keys(identity)) },
    meta: { ...objectOf(meta), reportLanguage },
    ...body,
    implementationPlanning: composePlan(body.implementationPlanning, inputs),
    ...(affectedIds?.length && {
      analysisReviewResolution: resolutionRows(body.analysisReviewResolution, affectedIds),
    }),
    clarificationItems: decisions && clarificationItemsOf(decisions.value),
    clarificationCarryIn: source && { sourceFile: source.origin.artifactPath },
    crossVerification: Object.keys(objectOf(crossVerification)).length ? crossVerification : undefined,
    agentActivity: activities?.value,
    ...(team && teamBlocks(team.value)),
  };
}
