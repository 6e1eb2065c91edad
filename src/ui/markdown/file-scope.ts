import { PLAN_ID_IN_TEXT } from '../../core/markdown/rows.js';
import type { MarkdownFile, MarkdownPlan } from '../../core/markdown/plan.js';
import type { LabelLanguage } from '../../core/labels/label.js';
import { referencesOf } from './references.js';
import type { TextScope } from './scope.js';

export const fileId = (plan: MarkdownPlan, file: MarkdownFile): string =>
  `file-${plan.files.indexOf(file) + 1}`;

/** The name in the review of the file that `path` leads to from the file named `from`. */
function nameAt(path: string, from: string): string {
  const steps = from.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** Ids and links lead to any file of the review. */
export function fileScope(plan: MarkdownPlan, file: MarkdownFile, language: LabelLanguage): TextScope {
  const rows = new Set(plan.files.flatMap((each) => each.rows.map(({ id }) => id)));
  const anchors = new Map(
    plan.files.flatMap(({ name, headings }) =>
      headings.map(({ slug, anchor }) => [`${name}#${slug}`, anchor]),
    ),
  );
  function resolveLink(href: string): string | undefined {
    const [path = '', hash = ''] = href.split('#');
    const target = path ? plan.files.find(({ name }) => name === nameAt(path, file.name)) : file;
    if (!target) return undefined;
    const anchor = anchors.get(`${target.name}#${hash.toLowerCase()}`);
    if (anchor || rows.has(hash)) return anchor ?? hash;
    return path || !hash ? fileId(plan, target) : undefined;
  }
  return {
    dialect: 'file',
    file: file.name,
    language,
    references: referencesOf(file.text),
    idPrefix: fileId(plan, file),
    idPattern: PLAN_ID_IN_TEXT,
    resolveId: (id) => (rows.has(id) ? id : undefined),
    resolveLink,
  };
}
