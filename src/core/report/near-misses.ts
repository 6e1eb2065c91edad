// A report may have fields of its own, so a schema cannot refuse a misspelt key. Where that would hide a question or
// open the approval gate, the key is refused by name.
import { childPath, valueAt } from '../json/field-path.js';
import { childOf, isObject, listOf, type JsonObject } from '../json/json-value.js';
import { DISPOSITIONS } from '../sidecar/sidecar.js';

interface Place {
  /** From the top of the record. `*` stands for every item of a list. */
  steps: string[];
  keys: string[];
  /** Other names and places for a key. Each is refused where the key itself is missing. */
  mistakes?: Record<string, string[]>;
  /** The keys whose values are lowercase words. */
  enums?: string[];
}

const QUESTION = ['clarificationItems', '*'];
const PLAN = 'implementationPlanning';

const PLACES: Place[] = [
  {
    steps: [],
    keys: ['clarificationItems', PLAN, 'implementationOptionSelection'],
    mistakes: { clarificationItems: ['clarifications', `${PLAN}.clarificationItems`] },
  },
  {
    steps: QUESTION,
    keys: ['blocks', 'disposition', 'approvalContext'],
    mistakes: {
      blocks: ['blocking', 'blocker', 'blocksApproval', 'blocks_approval', 'approvalContext.blocks'],
      'approvalContext.classification': ['classification'],
    },
    enums: ['status', 'disposition'],
  },
  { steps: [...QUESTION, 'approvalContext'], keys: ['classification'] },
  {
    steps: [...QUESTION, 'options', '*'],
    keys: ['disposition'],
    enums: ['disposition', 'reach', 'scopeEffects'],
  },
  { steps: [PLAN], keys: ['planBodyVerification'], enums: ['planningContract', 'outcome'] },
  { steps: [PLAN, 'planBodyVerification'], keys: ['gateResult'], enums: ['gateResult'] },
  { steps: ['implementationOptionSelection'], keys: [], enums: ['mode'] },
];

function objectsAt(value: unknown, [step, ...rest]: string[], path = ''): [JsonObject, string][] {
  if (step === undefined) return isObject(value) ? [[value, path]] : [];
  if (step !== '*') return objectsAt(childOf(value, step), rest, childPath(path, step));
  return listOf(value).flatMap((item, index) => objectsAt(item, rest, childPath(path, index)));
}

const skeletonOf = (key: string): string => key.toLowerCase().replace(/[\s_-]|s$/g, '');

/** The keys of one object that differ from a known one only in case, separators or a plural. */
export function misspeltKeysOf(
  object: object,
  path: string,
  known: readonly string[],
): [fieldPath: string, reason: string][] {
  const bySkeleton = new Map(known.map((key) => [skeletonOf(key), key]));
  return Object.keys(object).flatMap((key) => {
    const meant = bySkeleton.get(skeletonOf(key));
    return meant && meant !== key ? [[childPath(path, key), `is not a known key; write ${meant}`]] : [];
  });
}

function mistakenKeysOf(
  object: JsonObject,
  path: string,
  mistakes: Place['mistakes'] = {},
): [fieldPath: string, reason: string][] {
  const has = (key: string): boolean => Boolean(valueAt(object, key.split('.')));
  return Object.entries(mistakes).flatMap(([meant, others]) => {
    const mistake = !has(meant) && others.find(has);
    return mistake
      ? [[mistake.split('.').reduce(childPath, path), `is not a known key; write ${meant}`]]
      : [];
  });
}

export function misspeltKeys(record: unknown): [fieldPath: string, reason: string][] {
  return PLACES.flatMap(({ steps, keys, mistakes }) =>
    objectsAt(record, steps).flatMap(([object, path]) => [
      ...misspeltKeysOf(object, path, keys),
      ...mistakenKeysOf(object, path, mistakes),
    ]),
  );
}

const ENUM_WORDS: ReadonlySet<string> = new Set([
  ...DISPOSITIONS,
  ...`open answered resolved obsolete in-repo cross-repo new-schema deferrable selected-direction plan-ready passed
  passed-with-dissent blocked-by-disagreement aborted-non-result candidate-comparison preselected-validation`.split(
    /\s+/,
  ),
]);

/** Any other word is the writer's own, and is shown or refused as written. */
function lowered(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(lowered);
  return typeof value === 'string' && ENUM_WORDS.has(value.toLowerCase()) ? value.toLowerCase() : value;
}

/** Reads `"Open"` as `"open"`, in place. */
export function lowerEnums(record: unknown): void {
  for (const { steps, enums = [] } of PLACES) {
    for (const [object] of enums.length ? objectsAt(record, steps) : []) {
      for (const key of enums.filter((name) => object[name] != null)) object[key] = lowered(object[key]);
    }
  }
}
