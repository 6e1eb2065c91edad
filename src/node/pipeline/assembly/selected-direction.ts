import { readBytes } from '../../files/read.js';
import { sha256Of } from '../../files/sha256.js';
import { quoteValue, refuse, type Result } from '../../../core/json/issue.js';
import { childOf, isObject, textOf, type JsonObject } from '../../../core/json/json-value.js';
import { loadReport, type Report } from '../../../core/report/load.js';
import { readJson } from '../../../core/json/read-json.js';
import type { RunFile } from '../manifest.js';
import { decisionsOn, ownedBy } from './earlier-run.js';

/** The fields of `directionRealization` that are the selected direction's, word for word. */
export const COPIED_FIELDS = [
  'coreMechanism',
  'architectureBoundaries',
  'planningInvariants',
  'userConstraints',
];

export interface SelectedDirection {
  optionId: string;
  copied: JsonObject;
  /** An option-selection record, which has a page to link to, rather than a snapshot. */
  isRecord: boolean;
}

function copiedFrom(source: JsonObject): JsonObject {
  return Object.fromEntries(COPIED_FIELDS.filter((key) => key in source).map((key) => [key, source[key]]));
}

/** Only the person selects a direction: a recommendation never stands in for that. */
function selectedIn(report: Report, file: RunFile): Result<SelectedDirection> {
  const selection = report.record.implementationOptionSelection;
  if (!selection) return refuse(file, 'implementationOptionSelection', 'is required, but missing');
  const isPreselected = selection.mode === 'preselected-validation';
  const decided = isPreselected ? undefined : decisionsOn(report);
  if (decided && !decided.ok) return decided;

  const choice = decided?.value.directionSelection;
  const optionId = isPreselected
    ? (selection.preselectedOptionId ?? selection.rankedOptions[0]?.id)
    : choice?.optionId;
  if (!optionId)
    return refuse(
      file,
      '',
      'no direction has been selected; confirm one on its page and export the response',
    );
  const option = selection.rankedOptions.find(({ id }) => id === optionId);
  if (!option)
    return refuse(file, 'implementationOptionSelection.rankedOptions', `has no ${quoteValue(optionId)}`);

  const typed = choice?.constraints ? [choice.constraints] : [];
  const userConstraints = [option.userConstraints ?? [], typed].flat();
  return {
    ok: true,
    value: { optionId, copied: copiedFrom({ ...option, userConstraints }), isRecord: true },
  };
}

export function readDirection(file: RunFile): Result<SelectedDirection> {
  const bytes = readBytes(file.path, file);
  if (!bytes.ok) return bytes;
  const data = readJson(bytes.value, file);
  if (!data.ok) return data;
  if (
    childOf(data.value, 'schemaVersion') !== undefined &&
    childOf(data.value, 'coreMechanism') === undefined
  ) {
    const report = ownedBy(file, loadReport(bytes.value, file.path, sha256Of));
    return report.ok ? selectedIn(report.value, file) : report;
  }
  if (!isObject(data.value) || !textOf(data.value.coreMechanism)) {
    return refuse(file, 'coreMechanism', 'is required in a snapshot of a direction, but missing');
  }
  return {
    ok: true,
    value: { optionId: textOf(data.value.optionId), copied: copiedFrom(data.value), isRecord: false },
  };
}
