import { isDeepStrictEqual } from 'node:util';
import type { Correction } from '../../../core/generated/report-writer-corrections-v1.0.js';
import { formatFieldPath, type PathStep } from '../../../core/json/field-path.js';
import { fault, quoteValue, type Issue, type Origin } from '../../../core/json/issue.js';
import { childOf, isObject, type JsonObject } from '../../../core/json/json-value.js';
import { writtenNumberOf } from '../../../core/json/written-numbers.js';
import { readPlain } from '../narrative/yaml-value.js';
import { Draft, withoutRemoved } from './draft.js';
import { operandRefusals, stepsOf, type Refusal } from './entry-rules.js';

/** A rewrite that still waits for the writer's value. */
export interface Rewrite {
  entry: Correction;
  steps: PathStep[];
  current: unknown;
}

export interface OperationResult {
  draft: Draft;
  pending: Rewrite[];
  issues: Issue[];
}

const prefixesOf = (steps: PathStep[]): string[] =>
  steps.map((_, at) => formatFieldPath(steps.slice(0, at + 1)));

/** Remembers what each entry wrote, so that a later entry cannot undo it unnoticed. */
class Claims {
  readonly #writtenWithin = new Map<string, string>();
  readonly #rewritten = new Map<string, string>();

  add(steps: PathStep[], { id, op }: Correction): void {
    // A moved field may still be given a new value, but not be dropped with its parent.
    for (const path of prefixesOf(op === 'move' ? steps.slice(0, -1) : steps))
      this.#writtenWithin.set(path, id);
    if (op === 'rewrite') this.#rewritten.set(formatFieldPath(steps), id);
  }

  /** The earlier entry that a change at `steps` would clash with. */
  rivalOf(steps: PathStep[]): string | undefined {
    const rewrite = prefixesOf(steps).find((path) => this.#rewritten.has(path));
    return rewrite ? this.#rewritten.get(rewrite) : this.#writtenWithin.get(formatFieldPath(steps));
  }
}

/** Why nothing new can be put at `steps`. */
function vacancyFault(draft: Draft, steps: PathStep[]): string | undefined {
  const path = formatFieldPath(steps);
  const parentPath = formatFieldPath(steps.slice(0, -1));
  const parent = draft.get(steps.slice(0, -1));
  const key = steps.at(-1);
  if (draft.get(steps) !== undefined) return `${path} already exists and would be overwritten; use replace`;
  if (parent === undefined) return `${parentPath} does not exist; add it whole`;
  if (typeof key === 'string') return isObject(parent) ? undefined : `${parentPath} is not an object`;
  if (!Array.isArray(parent)) return `${parentPath} is not a list`;
  return key === parent.length
    ? undefined
    : `a list grows only at its end, at ${parentPath}[${parent.length}]`;
}

function moveFault(draft: Draft, from: PathStep[], to: PathStep[]): string | undefined {
  if ([from, to].some((steps) => typeof steps.at(-1) === 'number'))
    return "an item of a list (an array) cannot be moved, only an object's field; remove it and add it";
  if (from.every((step, at) => step === to[at])) return 'a field cannot be moved into itself';
  return vacancyFault(draft, to);
}

/** Where an entry writes. Adding one item to a list's own path appends it. */
function targetOf(draft: Draft, { op, replacement }: Correction, steps: PathStep[]): PathStep[] {
  const list = draft.get(steps);
  return op === 'add' && Array.isArray(list) && !Array.isArray(replacement) ? [...steps, list.length] : steps;
}

function placeRefusal(
  draft: Draft,
  entry: Correction,
  from: PathStep[],
  to: PathStep[],
): Refusal | undefined {
  const found = draft.get(from);
  const path = formatFieldPath(from);
  let reason: string | undefined;
  if (entry.op === 'add' || (entry.op === 'rewrite' && found === undefined)) reason = vacancyFault(draft, to);
  else if (found === undefined) {
    const hint = entry.op === 'replace' ? '; use add for a missing field' : '';
    return [entry.op === 'move' ? 'fromPath' : 'path', `${path} does not exist${hint}`];
  } else if (entry.op === 'move') reason = moveFault(draft, from, to);
  if (reason) return ['path', reason];

  if (entry.current === undefined || isDeepStrictEqual(entry.current, withoutRemoved(found)))
    return undefined;
  const actual = typeof found === 'object' && found !== null ? 'different' : (quoteValue(found) ?? 'missing');
  return ['current', `is stale: it is ${quoteValue(entry.current)}, but ${path} is ${actual}`];
}

/** A given value, with a number such as `1.10` read as it would be in the narrative, where no digit may change. */
function givenValue(parent: unknown, key: PathStep, steps: PathStep[]): unknown {
  const value = childOf(parent, key);
  const written = writtenNumberOf(parent, key);
  if (written) return readPlain(written, steps);
  const child = (step: PathStep): unknown => givenValue(value, step, [...steps, step]);
  if (Array.isArray(value)) return value.map((_, index) => child(index));
  return isObject(value) ? Object.fromEntries(Object.keys(value).map((name) => [name, child(name)])) : value;
}

/** Makes a ledger's entries in order. One that is refused is left out, and the others are still made. */
export function makeCorrections(
  base: JsonObject,
  entries: readonly Correction[],
  rewritten: JsonObject,
  ledger: Origin,
): OperationResult {
  const draft = new Draft(base);
  const claims = new Claims();
  const pending: Rewrite[] = [];
  const ids = new Set<string>();

  function make(entry: Correction): Refusal[] {
    const refusals = [...operandRefusals(entry)];
    if (ids.has(entry.id)) refusals.push(['id', 'is used for an earlier correction too']);
    ids.add(entry.id);
    const named = stepsOf(entry.path, (steps) => entry.op === 'remove' && draft.get(steps) !== undefined);
    const source = entry.fromPath === undefined ? undefined : stepsOf(entry.fromPath);
    if (typeof named === 'string') refusals.push(['path', named]);
    if (typeof source === 'string') refusals.push(['fromPath', source]);
    if (refusals.length > 0 || typeof named === 'string' || typeof source === 'string') return refusals;

    const to = targetOf(draft, entry, named);
    const from = source ?? to;
    const rival = claims.rivalOf(from) ?? claims.rivalOf(to);
    if (rival) return [['path', `overlaps ${rival}, which changes the same field; make them one correction`]];
    const refusal = placeRefusal(draft, entry, from, to);
    if (refusal) return [refusal];

    const found = draft.get(from);
    if (entry.op === 'remove' || entry.op === 'move') draft.remove(from);
    if (entry.op === 'remove') return [];
    claims.add(to, entry);
    if (entry.op === 'move') draft.set(to, found);
    else if (entry.op !== 'rewrite') draft.set(to, givenValue(entry, 'replacement', to));
    else if (Object.hasOwn(rewritten, entry.id)) draft.set(to, givenValue(rewritten, entry.id, to));
    else pending.push({ entry, steps: to, current: withoutRemoved(found) });
    return [];
  }

  const issues = entries.flatMap((entry, index) =>
    make(entry).map(([key, reason]) =>
      fault(ledger, `corrections[${index}].${key}`, `${entry.id}: ${reason}`),
    ),
  );
  return { draft, pending, issues };
}
