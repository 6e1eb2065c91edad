import { readHead } from '../../files/read.js';
import type { ConvergenceState } from '../../../core/generated/convergence-state.js';
import { validate as validateConvergence } from '../../../core/generated/convergence-state.validate.js';
import type { DesignSnapshot } from '../../../core/generated/design-preparation.js';
import { validate as validateDesign } from '../../../core/generated/design-preparation.validate.js';
import type { TeamState } from '../../../core/generated/team-state.js';
import { validate as validateTeam } from '../../../core/generated/team-state.validate.js';
import { fault, quoteValue, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import { parseActivities, type Activity } from '../activity.js';
import { readDecisionLedger, type DecisionLedger } from '../decisions/ledger.js';
import { unfinishedWriterIssues } from '../dispatch/invocations.js';
import { readChecked, readText } from '../input-files.js';
import { fileOf, requiredFileOf, type PathKey, type Run, type RunFile } from '../manifest.js';
import type { Narrative } from '../narrative/parse.js';
import { readNarrative } from '../narrative/read.js';
import { resolveInside } from '../project-path.js';
import { readCarryIn, type CarryIn } from './carry-in.js';
import { readDirection, type SelectedDirection } from './selected-direction.js';

export interface Input<T> {
  origin: Origin;
  value: T;
}

/** What a record is made from. An input that could not be read is absent, and `issues` says why. */
export interface AssemblyInputs {
  run: Run;
  narrative?: Input<Narrative>;
  decisions?: Input<DecisionLedger>;
  activities?: Input<Activity[]>;
  team?: Input<TeamState>;
  convergence?: Input<ConvergenceState>;
  design?: Input<DesignSnapshot>;
  direction?: Input<SelectedDirection>;
  carryIn?: Input<CarryIn>;
  issues: Issue[];
}

export function isPlanRun(run: Run): boolean {
  return run.manifest.taskType === 'implementation-planning';
}

function readActivities(file: RunFile): Result<Activity[]> {
  const text = readText(file.path, file);
  return text.ok ? parseActivities(text.value, file) : text;
}

/** The narrative's sources must still be there. They may have changed since it was written. */
function* missingSources(run: Run, team: Input<TeamState> | undefined): Iterable<Issue> {
  for (const file of [fileOf(run, 'taskBriefPath'), fileOf(run, 'analysisPacketPath')]) {
    const head = file && readHead(file.path, file);
    if (head && !head.ok) yield* head.issues;
  }
  if (!team) return;
  for (const [index, { status, resultPath }] of team.value.workers.entries()) {
    if (status !== 'completed' || resultPath === undefined) continue;
    const fieldPath = `workers[${index}].resultPath`;
    const path = resolveInside(run.root, resultPath, team.origin, fieldPath);
    const head = path.ok ? readHead(path.value, team.origin) : undefined;
    if (!path.ok) yield* path.issues;
    for (const { reason } of head && !head.ok ? head.issues : [])
      yield fault(team.origin, fieldPath, `${quoteValue(resultPath)} ${reason}`);
  }
}

/** Reads every input, whatever faults the others have. A `proposed` narrative stands in for the live one. */
export function readInputs(run: Run, proposed?: Input<Narrative>): AssemblyInputs {
  let issues: Issue[] = [];
  function read<T>(key: PathKey, reader: (file: RunFile) => Result<T>): Input<T> | undefined {
    const file = requiredFileOf(run, key);
    const result = file.ok ? reader(file.value) : file;
    if (!result.ok) issues = issues.concat(result.issues);
    return file.ok && result.ok ? { origin: file.value, value: result.value } : undefined;
  }
  const { carryInPath, selectedDirectionPath } = run.manifest;
  const isPlan = isPlanRun(run);
  const inputs = {
    narrative: proposed ?? read('reportNarrativePath', readNarrative),
    decisions: read('approvalDecisionsPath', readDecisionLedger),
    activities: read('leadEventsPath', readActivities),
    team: read('teamStatePath', (file) => readChecked(file.path, validateTeam, file)),
    convergence: read('convergenceStatePath', (file) => readChecked(file.path, validateConvergence, file)),
    design: isPlan
      ? read('designPreparationPath', (file) => readChecked(file.path, validateDesign, file))
      : undefined,
    direction: isPlan && selectedDirectionPath ? read('selectedDirectionPath', readDirection) : undefined,
    carryIn: carryInPath ? read('carryInPath', (file) => readCarryIn(run, file)) : undefined,
  };
  return {
    run,
    ...inputs,
    issues: [...issues, ...missingSources(run, inputs.team), ...unfinishedWriterIssues(run)],
  };
}
