import { isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { parseFieldPath, type PathStep } from '../../../core/json/field-path.js';
import type { Issue } from '../../../core/json/issue.js';
import { lineFinder } from './lines.js';
import type { Narrative } from './parse.js';

/** A list's item or a map's value, with the offset at which its entry starts. */
function childNode(
  node: ParsedNode | null,
  step: PathStep,
): { at: number; node: ParsedNode | null } | undefined {
  if (isMap(node)) {
    const pair = node.items.find(({ key }) => isScalar(key) && key.source === step);
    return pair && { at: pair.key.range[0], node: pair.value };
  }
  const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
  return item && { at: item.range[0], node: item };
}

/** Where a field is written or, if it is missing, the nearest field around it. */
function offsetOf({ sections }: Narrative, [field, ...steps]: readonly PathStep[]): number | undefined {
  const section = sections.get(String(field));
  if (!section) return undefined;
  let { start: offset, root: node } = section;
  for (const step of steps) {
    const child = childNode(node, step);
    if (!child) break;
    offset = section.body.start + child.at;
    node = child.node;
  }
  return offset;
}

/** Adds `(line 12)` to each issue whose field is written in the narrative. */
export function withLines(issues: readonly Issue[], narrative: Narrative): Issue[] {
  if (issues.length === 0) return [];
  const lineAt = lineFinder(narrative.text);
  return issues.map((issue) => {
    const path = parseFieldPath(issue.fieldPath);
    const offset = path.ok ? offsetOf(narrative, path.steps) : undefined;
    return offset === undefined ? issue : { ...issue, reason: `${issue.reason} (line ${lineAt(offset)})` };
  });
}
