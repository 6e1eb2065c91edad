import { fault, hasError, quoteValue, refuse, type Issue, type Result } from '../../../core/json/issue.js';
import { childOf, listOf, type JsonObject } from '../../../core/json/json-value.js';
import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import { decodeText } from '../../../core/json/read-text.js';
import { readDirection } from '../assembly/selected-direction.js';
import { detectDesign, NO_DESIGN_INPUTS } from '../design-surfaces.js';
import { fileOf, narrativeFileOf, type Run, type RunFile } from '../manifest.js';
import { checkNarrative } from '../narrative/check.js';
import { parseNarrative } from '../narrative/parse.js';
import { withLines } from '../narrative/source-lines.js';
import { planItemsOf, type PlanItem } from './items.js';

/** A narrative that holds a plan and fits its schema, with the hash of its bytes. */
export function readPlanNarrative(file: RunFile): Result<{ values: JsonObject; narrativeSha256: string }> {
  const bytes = readBytes(file.path, file);
  if (!bytes.ok) return bytes;
  const text = decodeText(bytes.value, file);
  const narrative = text.ok ? parseNarrative(text.value, file) : text;
  if (!narrative.ok) return narrative;
  const { values } = narrative.value;
  if (values.implementationPlanning === undefined)
    return refuse(file, 'implementationPlanning', 'is required, but missing');
  const issues = checkNarrative(values, file);
  if (hasError(issues)) return { ok: false, issues: withLines(issues, narrative.value) };
  return { ok: true, value: { values, narrativeSha256: sha256Of(bytes.value) } };
}

function* repeatedIds(items: readonly PlanItem[], file: RunFile): Iterable<Issue> {
  const seen = new Set<string>();
  for (const { planItemId, fieldPath } of items) {
    if (seen.has(planItemId)) yield fault(file, `${fieldPath}.id`, `${planItemId} is used for two items`);
    seen.add(planItemId);
  }
}

export interface Plan {
  narrativeSha256: string;
  items: PlanItem[];
  /** False for a plan of one stage that designs nothing. Such a plan gets no self-fix. */
  gating: boolean;
}

/** A run's plan as its verifiers see it. */
export function readPlan(run: Run): Result<Plan> {
  const { taskType } = run.manifest;
  if (taskType !== 'implementation-planning')
    return refuse(
      run.manifestFile,
      'taskType',
      `is ${quoteValue(taskType)}, but only an implementation-planning run has plan items`,
    );
  const file = narrativeFileOf(run);
  if (!file.ok) return file;
  const narrative = readPlanNarrative(file.value);
  if (!narrative.ok) return narrative;
  const selected = fileOf(run, 'selectedDirectionPath');
  const direction = selected && readDirection(selected);
  if (direction?.ok === false) return direction;

  const { values, narrativeSha256 } = narrative.value;
  const items = planItemsOf(values, direction?.value.copied);
  if (items.length === 0)
    return refuse(file.value, 'implementationPlanning', 'has no direction, option or step to verify');
  const issues = [...repeatedIds(items, file.value)];
  if (issues.length > 0) return { ok: false, issues };
  const hasOneStage = listOf(childOf(values.implementationPlanning, 'stageMap')).length === 1;
  const gating = !hasOneStage || detectDesign(values).designPreparation.status !== NO_DESIGN_INPUTS;
  return { ok: true, value: { narrativeSha256, items, gating } };
}
