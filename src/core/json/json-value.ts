export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A child of an object or a list. `constructor` and its like are data here, never inherited. */
export function childOf(parent: unknown, key: string | number): unknown {
  const fits = typeof key === 'number' ? Array.isArray(parent) : isObject(parent);
  return fits && Object.hasOwn(parent as JsonObject, key) ? (parent as JsonObject)[key] : undefined;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** What a serializer leaves behind in place of an empty value. */
export function isNullLiteral(text: string): boolean {
  return text.length < 16 && /^\s*(?:None|null|undefined|NaN)\s*$/.test(text);
}
