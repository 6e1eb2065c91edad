import { childOf } from './json-value.js';

export type PathStep = string | number;

const PLAIN_KEY = /^[^\s.[\]"]+$/;

/** A report has a few hundred keys, and hundreds of thousands of paths. */
const MOST_REMEMBERED = 2000;
const stepTexts = new Map<PathStep, string>();

function textOfStep(step: PathStep): string {
  let text = stepTexts.get(step);
  if (text === undefined) {
    text = typeof step === 'string' && PLAIN_KEY.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
    if (stepTexts.size >= MOST_REMEMBERED) stepTexts.clear();
    stepTexts.set(step, text);
  }
  return text;
}

/** `a.b`, `a[1]`, or `a["odd.key"]` for a key that could be misread. */
export function childPath(parent: string, step: PathStep): string {
  return parent ? parent + textOfStep(step) : textOfStep(step).replace(/^\./, '');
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
