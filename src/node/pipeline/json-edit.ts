import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';
import { valueAt } from '../../core/json/field-path.js';
import type { Result } from '../../core/json/issue.js';
import type { Validator } from '../../core/json/schema-issues.js';
import { jsonText, parseChecked } from './input-files.js';
import { updateLocked } from './ledger-lock.js';
import type { RunFile } from './manifest.js';

export type FieldEdit = [path: string[], value: unknown];

/** jsonc-parser's own `modify` would lay out the neighbouring lines again. */
function withField(text: string, [path, value]: FieldEdit): string {
  const root = parseTree(text) as Node;
  const indent = /\n([ \t]+)"/.exec(text)?.[1] ?? '  ';
  const newLine = (text.includes('\r\n') ? '\r\n' : '\n') + indent.repeat(path.length);
  const json = jsonText(value, indent).trimEnd().replaceAll('\n', newLine);
  const node = findNodeAtLocation(root, path);
  if (node) return text.slice(0, node.offset) + json + text.slice(node.offset + node.length);

  const [parentPath, key = ''] = [path.slice(0, -1), path.at(-1)];
  const last = findNodeAtLocation(root, parentPath)?.children?.at(-1);
  if (!last) return withField(text, [parentPath, { [key]: value }]);
  const end = last.offset + last.length;
  return `${text.slice(0, end)},${newLine}${JSON.stringify(key)}: ${json}${text.slice(end)}`;
}

/** Sets a few fields of another owner's JSON file. Everything else in it stays as it is written. */
export function editJsonFile<T>(
  file: RunFile,
  validate: Validator<T>,
  editsOf: (current: T) => FieldEdit[],
): Promise<Result<T>> {
  return updateLocked(file.path, file, (current = '') => {
    const data = parseChecked(current, validate, file);
    if (!data.ok) return data;
    const text = editsOf(data.value)
      .filter(([path, value]) => JSON.stringify(valueAt(data.value, path)) !== JSON.stringify(value))
      .reduce(withField, current);
    return { ok: true, value: { text, result: data.value } };
  });
}
