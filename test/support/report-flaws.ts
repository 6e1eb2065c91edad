import { validate } from '../../src/core/generated/report-blocks.validate.js';
import { idsInText } from '../../src/core/report/citations.js';
import { checkRecord } from '../../src/core/report/checks.js';
import { loadReport } from '../../src/core/report/load.js';
import { recordOrigin } from '../../src/core/report/owners.js';
import { rowsOf } from '../../src/core/report/rows.js';
import { checkSchema } from '../../src/core/json/schema-issues.js';

/** All that keeps a report from being a model one: faults, warnings, odd blocks and ids that lead nowhere. */
export function flawsOf(bytes: Uint8Array, path: string): string[] {
  const describe = ({ fieldPath, reason }) => `${fieldPath}: ${reason}`;
  const loaded = loadReport(bytes, path);
  if (!loaded.ok) return loaded.issues.map(describe);

  const { record } = loaded.value;
  const blocks = checkSchema(validate, record, recordOrigin(path));
  const { texts, resolve } = rowsOf(record);
  // These name the task, or a row of another report.
  const ownTexts = texts.filter(({ key }) => key !== 'taskKey' && key !== 'optionId');
  const deadIds = ownTexts.flatMap(({ text, path }) =>
    idsInText(text).flatMap(([id]) => (resolve(id) ? [] : [`${path}: ${id} leads nowhere`])),
  );
  return [...[...checkRecord(record, path), ...(blocks.ok ? [] : blocks.issues)].map(describe), ...deadIds];
}
