import { childOf } from './json-value.js';

export type PathStep = string | number;

const PLAIN_KEY = /^[^\s.[\]"]+$/;

/** `a.b`, `a[1]`, or `a["odd.key"]` for a key that could be misread. */
export function childPath(parent: string, step: PathStep): string {
  if (typeof step === 'number') return `${parent}[${step}]`;
  if (!PLAIN_KEY.test(step)) return `${parent}[${JSON.stringify(step)}]`;
  return parent ? `${parent}.${step}` : step;
}

export function formatFieldPath(steps: readonly PathStep[]): string {
  return steps.reduce<string>(childPath, '');
}

export type ParsedFieldPath = { ok: true; steps: PathStep[] } | { ok: false; reason: string };

export function parseFieldPath(path: string): ParsedFieldPath {
  const step =
    /(?:^|(?<!^)\.)([^\s.[\]"]+)|\[(\d{1,15})\]|\[("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\]/uy;
  const steps: PathStep[] = [];
  do {
    const column = step.lastIndex + 1;
    const [whole, key, index, quoted] = step.exec(path) ?? [];
    if (whole === undefined) {
      return { ok: false, reason: `is not a field path such as summary[0].text (see column ${column})` };
    }
    steps.push(key ?? (quoted === undefined ? Number(index) : (JSON.parse(quoted) as string)));
  } while (step.lastIndex < path.length);
  return { ok: true, steps };
}

export function valueAt(root: unknown, steps: readonly PathStep[]): unknown {
  return steps.reduce(childOf, root);
}
