// What verifiers judge: a plan's direction or its options, and each of its steps.
import { stringify } from 'safe-stable-stringify';
import { childOf, isObject, listOf, textOf, type JsonObject } from '../../../core/json/json-value.js';
import { sha256Of } from '../../files/sha256.js';

export interface PlanItem {
  planItemId: string;
  fieldPath: string;
  /** A hash of `content`. A verdict stands only for the fingerprint that it was given for. */
  fingerprint: string;
  /** What a verifier is asked to check. */
  prompt: string;
  content: JsonObject;
}

const PROMPTS = {
  Dir: "Check that the realization follows the selected direction's core mechanism, stays within its architecture boundaries, keeps its planning invariants and the user's constraints, and hides no change of direction.",
  Opt: 'Check that the option is described fairly beside the others, that its trade-offs are true, and that it is recommended only if it is the best of them.',
  Step: 'Check that the step can be done as written, in this stage, in the files that it names, and that its verification would show whether it worked.',
};

type Found = [kind: keyof typeof PROMPTS, path: string, row: unknown, content: JsonObject];

function* rowsToVerify(plan: JsonObject, direction: JsonObject | undefined): Iterable<Found> {
  const {
    directionRealization: written,
    selectedDirectionRef,
    optionCandidates,
    recommendedOption,
    stages,
  } = plan;
  if (plan.planningContract === 'selected-direction') {
    // Assembly puts the selected direction's own words over the writer's, so those are what is judged.
    const directionRealization = { ...(isObject(written) ? written : {}), ...direction };
    if (isObject(written) || direction)
      yield ['Dir', 'directionRealization', written, { selectedDirectionRef, directionRealization }];
  } else {
    for (const [index, option] of listOf(optionCandidates).entries()) {
      const recommended = childOf(option, 'name') === childOf(recommendedOption, 'name');
      yield ['Opt', `optionCandidates[${index}]`, option, { option, recommended }];
    }
  }
  for (const [at, stage] of listOf(stages).entries()) {
    for (const [index, step] of listOf(childOf(stage, 'steps')).entries())
      yield ['Step', `stages[${at}].steps[${index}]`, step, { stage: childOf(stage, 'stage'), step }];
  }
}

/** A narrative's items in the plan's order. `direction` holds the fields copied from the selected direction. */
export function planItemsOf(values: JsonObject, direction?: JsonObject): PlanItem[] {
  const plan = values.implementationPlanning;
  const found = isObject(plan) ? [...rowsToVerify(plan, direction)] : [];
  const taken = new Set(found.map(([, , row]) => childOf(row, 'id')));
  const counts = { Dir: 0, Opt: 0, Step: 0 };
  function nextId(kind: keyof typeof counts): string {
    while (taken.has(`P-${kind}-${++counts[kind]}`));
    return `P-${kind}-${counts[kind]}`;
  }
  return found.map(([kind, path, row, content]) => ({
    planItemId: textOf(childOf(row, 'id')) || nextId(kind),
    fieldPath: `implementationPlanning.${path}`,
    fingerprint: sha256Of(stringify(content)).slice(0, 16),
    prompt: PROMPTS[kind],
    content,
  }));
}
