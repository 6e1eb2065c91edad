import { childPath } from './field-path.js';
import { fault, quoteValue, type Issue, type Origin, type Result } from './issue.js';
import { childOf } from './json-value.js';

/** The parts of ajv's verbose error that the messages use. */
export interface SchemaError {
  keyword: string;
  instancePath: string;
  message?: string;
  data?: unknown;
  params: Record<string, unknown>;
  parentSchema?: { description?: string; pattern?: string; properties?: object };
}

/** A validator built ahead from `schemas/`. */
export interface Validator<T> {
  (data: unknown): data is T;
  errors?: SchemaError[] | null;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function fieldPathOf({ instancePath, params }: SchemaError, data: unknown): string {
  let path = '';
  let value = data;
  for (const token of instancePath.split('/').slice(1)) {
    const step = Array.isArray(value) ? Number(token) : token.replaceAll('~1', '/').replaceAll('~0', '~');
    path = childPath(path, step);
    value = childOf(value, step);
  }
  const key = params.missingProperty ?? params.additionalProperty;
  return typeof key === 'string' ? childPath(path, key) : path;
}

function expectationOf({ keyword, params, parentSchema, message }: SchemaError): string {
  // Beside a pattern, a schema's description says in words what the pattern allows.
  if (parentSchema?.pattern) return `must be ${parentSchema.description ?? `like ${parentSchema.pattern}`}`;
  if (keyword === 'const') return `must be ${quoteValue(params.allowedValue)}`;
  if (keyword === 'enum') {
    const words = (params.allowedValues as unknown[]).filter((word) => word !== null && word !== '');
    return `must be one of ${words.map(quoteValue).join(', ')}`;
  }
  if (keyword === 'type') {
    const names = [params.type].flat().flatMap((type) => TYPE_NAMES[type as string] ?? []);
    return `must be ${names.join(' or ')}`;
  }
  return message ?? 'is not allowed';
}

function reasonOf(error: SchemaError): string {
  if (error.keyword === 'required') return 'is required, but missing';
  if (error.keyword === 'additionalProperties') {
    return `is not a known key; the keys here are ${Object.keys(error.parentSchema?.properties ?? {}).join(', ')}`;
  }
  return `${expectationOf(error)}, but is ${quoteValue(error.data)}`;
}

/** Checks `data` against a schema, with one message for each faulty field. */
export function checkSchema<T>(validate: Validator<T>, data: unknown, origin: Origin): Result<T> {
  if (validate(data)) return { ok: true, value: data };
  const issues = new Map<string, Issue>();
  for (const error of validate.errors ?? []) {
    // An `if` error only sums up the errors of its branch.
    if (error.keyword === 'if') continue;
    const path = fieldPathOf(error, data);
    if (!issues.has(path))
      issues.set(path, fault(origin, path, `${path ? '' : 'the top level '}${reasonOf(error)}`));
  }
  return { ok: false, issues: [...issues.values()] };
}
