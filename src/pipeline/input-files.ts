import { readBytes } from '../files/read.js';
import type { Origin, Result } from '../report/issue.js';
import { decodeText, parseJson } from '../report/read-json.js';
import { checkSchema, type Validator } from '../report/schema-issues.js';

export function readText(path: string, origin: Origin): Result<string> {
  const bytes = readBytes(path, origin);
  return bytes.ok ? decodeText(bytes.value, origin) : bytes;
}

export function parseChecked<T>(text: string, validate: Validator<T>, origin: Origin): Result<T> {
  const data = parseJson(text, origin);
  return data.ok ? checkSchema(validate, data.value, origin) : data;
}

/** A JSON file that fits its schema. */
export function readChecked<T>(path: string, validate: Validator<T>, origin: Origin): Result<T> {
  const text = readText(path, origin);
  return text.ok ? parseChecked(text.value, validate, origin) : text;
}

/** JSON as every file of a run is written. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
