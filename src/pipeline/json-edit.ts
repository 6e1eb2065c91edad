import { applyEdits, modify } from 'jsonc-parser';
import { valueAt } from '../report/field-path.js';
import type { Result } from '../report/issue.js';
import type { Validator } from '../report/schema-issues.js';
import { parseChecked } from './input-files.js';
import { updateLocked } from './ledger-lock.js';
import type { RunFile } from './manifest.js';

export type FieldEdit = [path: string[], value: unknown];

/** Sets a few fields of another owner's JSON file. Everything else in it stays as it is written. */
export function editJsonFile<T>(
  file: RunFile,
  validate: Validator<T>,
  editsOf: (current: T) => FieldEdit[],
): Promise<Result<T>> {
  return updateLocked(file.path, file, (current = '') => {
    const data = parseChecked(current, validate, file);
    if (!data.ok) return data;
    const indent = /\n([ \t]+)"/.exec(current)?.[1] ?? '  ';
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length };
    const text = editsOf(data.value)
      .filter(([path, value]) => JSON.stringify(valueAt(data.value, path)) !== JSON.stringify(value))
      .reduce(
        (sofar, [path, value]) => applyEdits(sofar, modify(sofar, path, value, { formattingOptions })),
        current,
      );
    return { ok: true, value: { text, result: data.value } };
  });
}
