import { valueAt } from '../../../core/json/field-path.js';
import { fault, quoteValue, warning, type Issue } from '../../../core/json/issue.js';
import { checkNarrative } from '../narrative/check.js';
import { checkPlanInputs } from '../verification/checks.js';
import { checkResolutions } from './carry-in.js';
import { isPlanRun, type AssemblyInputs } from './inputs.js';

const PLAN = 'implementationPlanning';

/** The block without which a report of that type leaves the person nothing to decide on. */
const REQUIRED_BLOCKS = new Map([
  ['implementation-planning', PLAN],
  ['implementation-option-selection', 'implementationOptionSelection'],
]);

function* checkWriterInput({ run, narrative, direction, carryIn }: AssemblyInputs): Iterable<Issue> {
  if (!narrative) return;
  const {
    origin,
    value: { values },
  } = narrative;
  yield* checkNarrative(values, origin);

  const block = REQUIRED_BLOCKS.get(run.manifest.taskType);
  if (block && values[block] === undefined) {
    yield fault(origin, block, `is required in an ${run.manifest.taskType} report, but missing`);
  }

  const named = valueAt(values, [PLAN, 'selectedDirectionRef', 'optionId']);
  const selected = direction?.value.optionId;
  if (selected && named !== undefined && named !== selected) {
    const reason = `is ${quoteValue(named)}, but the selected direction is ${selected}`;
    yield fault(origin, `${PLAN}.selectedDirectionRef.optionId`, reason);
  }
  if (
    valueAt(values, [PLAN, 'planningContract']) === 'selected-direction' &&
    !run.manifest.selectedDirectionPath
  ) {
    const reason = "is missing, so directionRealization is the writer's wording, not a copy of the direction";
    yield warning(run.manifestFile, 'selectedDirectionPath', reason);
  }

  const affectedIds = carryIn?.value.affectedIds;
  if (affectedIds?.length) yield* checkResolutions(values.analysisReviewResolution, affectedIds, origin);
}

/** What each input must hold for this kind of run, beyond its own schema. */
export function* checkInputs(inputs: AssemblyInputs): Iterable<Issue> {
  const { run, team } = inputs;
  yield* checkWriterInput(inputs);

  if (isPlanRun(run)) yield* checkPlanInputs(inputs);

  if (!team) return;
  const seen = new Set<string>();
  for (const [index, { worker }] of team.value.workers.entries()) {
    if (seen.has(worker))
      yield fault(team.origin, `workers[${index}].worker`, `${quoteValue(worker)} is listed twice`);
    seen.add(worker);
  }
}
