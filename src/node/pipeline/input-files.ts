import { randomUUID } from 'node:crypto';
import { readBytes } from '../files/read.js';
import { parseFieldPath, valueAt } from '../../core/json/field-path.js';
import type { Origin, Result } from '../../core/json/issue.js';
import { isObject } from '../../core/json/json-value.js';
import { parseJson } from '../../core/json/read-json.js';
import { decodeText } from '../../core/json/read-text.js';
import { checkSchema, type Validator } from '../../core/json/schema-issues.js';
import { writtenNumberOf } from '../../core/json/written-numbers.js';

export function readText(path: string, origin: Origin): Result<string> {
  const bytes = readBytes(path, origin);
  return bytes.ok ? decodeText(bytes.value, origin) : bytes;
}

/** Programs write `null` for what they do not have. Where the schema takes none, that is a key left out. */
function dropIfNull(data: unknown, fieldPath: string): void {
  const path = parseFieldPath(fieldPath);
  if (!path.ok || valueAt(data, path.steps) !== null) return;
  const parent = valueAt(data, path.steps.slice(0, -1));
  if (isObject(parent)) Reflect.deleteProperty(parent, String(path.steps.at(-1)));
}

export function parseChecked<T>(text: string, validate: Validator<T>, origin: Origin): Result<T> {
  const data = parseJson(text, origin);
  if (!data.ok) return data;
  const checked = checkSchema(validate, data.value, origin);
  if (checked.ok) return checked;
  for (const { fieldPath } of checked.issues) dropIfNull(data.value, fieldPath);
  return checkSchema(validate, data.value, origin);
}

/** A JSON file that fits its schema. */
export function readChecked<T>(path: string, validate: Validator<T>, origin: Origin): Result<T> {
  const text = readText(path, origin);
  return text.ok ? parseChecked(text.value, validate, origin) : text;
}

/** JSON as every file of a run is written. A number that was read as `1.10` is written as `1.10`. */
export function jsonText(value: unknown, indent = '  '): string {
  // JSON.stringify cannot be given a number's digits, so they pass through it as a marked string.
  let mark: string | undefined;
  function markSpelling(this: unknown, key: string, child: unknown): unknown {
    const written = typeof child === 'number' && writtenNumberOf(this, key);
    return written && Number(written) === child ? (mark ??= randomUUID()) + written : child;
  }
  const text = `${JSON.stringify(value, markSpelling, indent)}\n`;
  return mark ? text.replace(new RegExp(`"${mark}([^"]+)"`, 'g'), '$1') : text;
}
