import { parseFieldPath, type PathStep } from '../../../core/json/field-path.js';
import type { Issue } from '../../../core/json/issue.js';
import { lineFinder } from '../../../core/json/read-text.js';
import { MAX_VALUE_ISSUES } from './limits.js';
import { treeOf, type Narrative } from './parse.js';
import { isCollection, type YamlNode } from './yaml-tree.js';

function childNode(node: YamlNode | undefined, step: PathStep): YamlNode | undefined {
  if (!node || !isCollection(node)) return undefined;
  if (node.kind === 'map') return node.items.find(({ key }) => key === step);
  return typeof step === 'number' ? node.items[step] : undefined;
}

/** The first issues, and one that stands for the rest. That is an error if any of them is. */
function firstOf(issues: readonly Issue[]): readonly Issue[] {
  const rest = issues.slice(MAX_VALUE_ISSUES);
  const worst = rest.find(({ severity }) => severity === 'error') ?? rest[0];
  if (!worst) return issues;
  const reason = `has ${rest.length} more faults or warnings, which are not listed`;
  return [...issues.slice(0, MAX_VALUE_ISSUES), { ...worst, fieldPath: '', reason }];
}

/** Adds `(line 12)` to each issue whose field is written in the narrative, and cuts a very long list short. */
export function withLines(issues: readonly Issue[], narrative: Narrative): Issue[] {
  if (issues.length === 0) return [];
  const lineAt = lineFinder(narrative.text);
  const trees = new Map<string, YamlNode | undefined>();

  /** Where a field is written or, if it is missing, the nearest field around it. */
  function offsetOf([field, ...steps]: readonly PathStep[]): number | undefined {
    const section = narrative.sections.get(String(field));
    if (!section) return undefined;
    if (!trees.has(section.field)) trees.set(section.field, treeOf(narrative, section));
    let [offset, node] = [section.start, trees.get(section.field)];
    for (const step of steps) {
      node = childNode(node, step);
      if (node) offset = section.body.start + node.entryStart;
    }
    return offset;
  }

  return firstOf(issues).map((issue) => {
    const path = parseFieldPath(issue.fieldPath);
    const offset = path.ok ? offsetOf(path.steps) : undefined;
    return offset === undefined ? issue : { ...issue, reason: `${issue.reason} (line ${lineAt(offset)})` };
  });
}
