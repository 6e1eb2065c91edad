import type { PathStep } from '../../../core/json/field-path.js';
import { childOf, isObject, type JsonObject } from '../../../core/json/json-value.js';

/** Holds a removed item's place, so that every path of a ledger counts items as the base narrative does. */
export const REMOVED = Symbol('removed');

function setChild(parent: unknown, key: PathStep, value: unknown): void {
  // Not an assignment, which would treat `__proto__` as the prototype.
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A draft's value as it will be read back: without the places of removed items. */
export function withoutRemoved(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== REMOVED).map(withoutRemoved);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withoutRemoved(child)]));
}

/** A narrative's values while corrections are made. What no correction touches stays shared with the base. */
export class Draft {
  readonly root: JsonObject;
  readonly #copies = new WeakSet<object>();

  constructor(base: JsonObject) {
    this.root = { ...base };
  }

  get(steps: readonly PathStep[]): unknown {
    const value = steps.reduce<unknown>(childOf, this.root);
    return value === REMOVED ? undefined : value;
  }

  /** The parent of `steps` must exist. */
  set(steps: readonly PathStep[], value: unknown): void {
    setChild(this.#parentOf(steps), steps.at(-1) ?? '', value);
  }

  remove(steps: readonly PathStep[]): void {
    const key = steps.at(-1) ?? '';
    if (typeof key === 'number') this.set(steps, REMOVED);
    else Reflect.deleteProperty(this.#parentOf(steps), key);
  }

  values(): JsonObject {
    return withoutRemoved(this.root) as JsonObject;
  }

  /** Gives a function from a path in `values()` to the path that a ledger would name that field by. */
  ledgerPaths(): (steps: readonly PathStep[]) => PathStep[] {
    const keptPlaces = new Map<unknown[], number[]>();
    const placeIn = (list: unknown[], index: number): number => {
      const kept = keptPlaces.get(list) ?? [...list.keys()].filter((at) => list[at] !== REMOVED);
      keptPlaces.set(list, kept);
      return kept[index] ?? index;
    };
    return (steps) => {
      let value: unknown = this.root;
      return steps.map((step) => {
        const place = Array.isArray(value) && typeof step === 'number' ? placeIn(value, step) : step;
        value = childOf(value, place);
        return place;
      });
    };
  }

  #parentOf(steps: readonly PathStep[]): object {
    return steps.slice(0, -1).reduce<object>((parent, step) => {
      const child = childOf(parent, step) as object;
      if (this.#copies.has(child)) return child;
      const copy = Array.isArray(child) ? [...child] : { ...child };
      this.#copies.add(copy);
      setChild(parent, step, copy);
      return copy;
    }, this.root);
  }
}
