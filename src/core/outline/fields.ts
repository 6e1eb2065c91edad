import { childPath } from '../json/field-path.js';
import { isRowId } from '../report/ids.js';
import { childOf, isObject, listOf } from '../json/json-value.js';
import { withSpellingsOf, writtenNumberOf } from '../json/written-numbers.js';
import type { Label } from '../labels/label.js';
import type { RowMark } from './block.js';
import { isFieldName, keyTitle } from './key-title.js';

/** A value of the report, and where it lies. The entries of a list keep the list's key. */
export interface Field {
  key: string;
  path: string;
  value: unknown;
  /** A number as the file spells it, such as 1.10, where JavaScript would print it otherwise. */
  written?: string;
  /** A key beside this one is data, so the object is probably a map. */
  amongData?: boolean;
}

export function titleOf({ key, amongData }: Field): Label {
  return keyTitle(key, amongData);
}

type Fits = (value: unknown, key: string) => boolean;

export function entriesOf({ key, path, value }: Field): Field[] {
  return listOf(value).map((entry, index) => ({
    key,
    path: childPath(path, index),
    value: entry,
    written: writtenNumberOf(value, index),
  }));
}

export function fieldOf({ path, value }: Field, key: string): Field {
  return {
    key,
    path: childPath(path, key),
    value: childOf(value, key),
    written: writtenNumberOf(value, key),
  };
}

export function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

export function isObjectList(value: unknown): boolean {
  return Array.isArray(value) && value.length > 0 && value.every(isObject);
}

/**
 * An object that is being laid out. Each field is handed out once, and `rest()` hands out whatever no
 * design asked for, so that a field can be neither dropped nor shown twice.
 */
export class Fields {
  readonly source: Field;
  readonly #left: Set<string>;
  readonly #amongData: boolean;
  #opened?: Map<string, Fields>;

  constructor(source: Field) {
    this.source = source;
    this.#left = new Set(isObject(source.value) ? Object.keys(source.value) : []);
    this.#amongData = source.path !== '' && ![...this.#left].every(isFieldName);
  }

  /** Reads a field without taking it. */
  peek(key: string): Field {
    const field = fieldOf(this.source, key);
    return this.#amongData ? { ...field, amongData: true } : field;
  }

  /** A field of another shape than `fits` expects stays for `rest()`. */
  take(key: string, fits?: Fits): Field | undefined {
    if (!this.#left.has(key) || (fits && !fits(childOf(this.source.value, key), key))) return undefined;
    const field = this.peek(key);
    const opened = this.#opened?.get(key);
    this.#left.delete(key);
    if (!opened || !isObject(field.value) || opened.#isWhole()) return field;
    const remainder = opened.rest().map((left) => [left.key, left.value]);
    return remainder.length > 0
      ? { ...field, value: withSpellingsOf(field.value, Object.fromEntries(remainder)) }
      : undefined;
  }

  takeFirst(keys: readonly string[], fits: Fits): Field | undefined {
    for (const key of keys) {
      const field = this.take(key, fits);
      if (field) return field;
    }
    return undefined;
  }

  takeAll(keys: readonly string[]): Field[] {
    return keys.map((key) => this.take(key)).filter((field) => field !== undefined);
  }

  takeRow(): RowMark | undefined {
    const id = this.take('id', isRowId);
    return id && { id: String(id.value), path: this.source.path };
  }

  /** An inner object to take fields from. What is left in it comes back with this object's rest. */
  open(key: string): Fields {
    const inner = this.peek(key);
    this.#opened ??= new Map();
    const opened = this.#opened.get(key) ?? new Fields(this.#left.has(key) ? inner : { ...inner, value: {} });
    this.#opened.set(key, opened);
    return opened;
  }

  rest(): Field[] {
    return this.takeAll([...this.#left]);
  }

  #isWhole(): boolean {
    const untouched = this.#left.size === Object.keys(this.source.value ?? {}).length;
    return (
      untouched &&
      [...(this.#opened?.values() ?? [])].every(
        (opened) => !isObject(opened.source.value) || opened.#isWhole(),
      )
    );
  }
}
