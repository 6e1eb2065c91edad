import { FRONTMATTER_KEYS } from './format.js';
import { excerpt, type LineFault } from './line-fault.js';
import type { Frontmatter } from './sidecar.js';

const OPTIONAL = ['source-data', 'source-data-sha256'];

const FORMS = new Map<string, [RegExp, string]>([
  ['task-type', [/^[a-z0-9-]+$/, 'lowercase letters, digits and hyphens']],
  ['seq', [/^\d{3,}$/, 'three digits without quotes, such as 003']],
  ['source-data-sha256', [/^[0-9a-f]{64}$/, '64 lowercase hex digits']],
  ['created-by', [/^user$/, '"user"']],
  [
    'created-at',
    [/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/, 'a time such as 2026-05-17T10:00:00Z'],
  ],
]);

export interface ParsedFrontmatter {
  /** Complete only when there is no fault. */
  frontmatter: Partial<Frontmatter>;
  faults: LineFault[];
  /** Index of the first line after it; `undefined` when the frontmatter is not delimited. */
  end?: number;
}

export function parseFrontmatter(lines: readonly string[]): ParsedFrontmatter {
  const start = lines.findIndex((line) => line.trim());
  if (lines[start]?.trim() !== '---') {
    const reason =
      start === -1 ? 'the file is empty' : 'a sidecar starts with a "---" line and its frontmatter';
    return { frontmatter: {}, faults: [{ line: Math.max(start + 1, 1), reason }] };
  }
  const close = lines.findIndex((line, index) => index > start && /^(?:---$|#+ )/.test(line.trim()));
  const values = new Map<string, string>();
  const faults: LineFault[] = [];

  for (let index = start + 1; index < (close === -1 ? lines.length : close); index++) {
    const text = (lines[index] as string).trim();
    const [, key = '', given = ''] = /^([\w-]+):(.*)$/s.exec(text) ?? [];
    const value = given.trim();
    const [form, expected] = FORMS.get(key) ?? [/./s, 'text'];
    const reportProblem = (reason: string): number => faults.push({ line: index + 1, reason });
    if (!text) continue;
    if (!FRONTMATTER_KEYS.some((known) => known === key)) {
      reportProblem(`${excerpt(text)} is not a frontmatter field; those are ${FRONTMATTER_KEYS.join(', ')}`);
    } else if (values.has(key)) {
      reportProblem(`${key} is repeated`);
    } else {
      values.set(key, value);
      if (!form.test(value)) reportProblem(`${key} must be ${expected}, but is ${excerpt(value)}`);
    }
  }

  const frontmatter = Object.fromEntries(values);
  if (lines[close]?.trim() !== '---') {
    return {
      frontmatter,
      faults: [{ line: start + 1, reason: 'the frontmatter has no closing "---" line' }],
    };
  }
  for (const key of FRONTMATTER_KEYS) {
    if (!values.has(key) && !OPTIONAL.includes(key))
      faults.push({ line: close + 1, reason: `${key} is missing` });
  }
  return { frontmatter, faults, end: close + 1 };
}
