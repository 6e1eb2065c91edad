import { childPath, formatFieldPath } from '../../../core/json/field-path.js';
import { fault, quoteValue, refuse, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { lineFinder } from '../../../core/json/read-text.js';
import { typesAt } from './field-schema.js';
import { isKnownField, WRITER_FIELDS } from './fields.js';
import { limitPassedByText, limitPassedByValues, MAX_SYNTAX_ISSUES } from './limits.js';
import type { SyntaxIssue } from './lines.js';
import { splitSections, type Section } from './sections.js';
import { parseYamlTree, type YamlNode } from './yaml-tree.js';
import { readYamlValue } from './yaml-value.js';

export interface Narrative {
  text: string;
  /** Each section's value under its field name, in the order written. */
  values: JsonObject;
  sections: ReadonlyMap<string, Section>;
}

/** Reads a narrative's structure. Whether its values are right is for `checkNarrative` to say. */
export function parseNarrative(text: string, origin: Origin): Result<Narrative> {
  const limit = limitPassedByText(text);
  if (limit) return refuse(origin, '', limit);
  const syntaxIssues: SyntaxIssue[] = [];
  const report = (issue: SyntaxIssue): void =>
    void (syntaxIssues.length <= MAX_SYNTAX_ISSUES && syntaxIssues.push(issue));

  const loneReturn = text.search(/\r(?!\n)/);
  if (loneReturn >= 0) {
    report({ at: loneReturn, fieldPath: '', reason: 'a line ends in CR alone; save with LF or CRLF' });
    return { ok: false, issues: locate(syntaxIssues, text, origin) };
  }

  const sections = new Map<string, Section>();
  const values: JsonObject = {};
  for (const section of splitSections(text, report)) {
    const reason = headingFault(section.field, sections);
    if (reason) {
      report({ at: section.start, fieldPath: '', reason });
    } else {
      sections.set(section.field, section);
      values[section.field] = readSection(text, section, report);
    }
    if (syntaxIssues.length > MAX_SYNTAX_ISSUES) break;
  }
  if (syntaxIssues.length > 0) return { ok: false, issues: locate(syntaxIssues, text, origin) };
  if (sections.size === 0) return refuse(origin, '', 'line 1: there is no "## <field>" section');
  const tooMany = limitPassedByValues(values);
  return tooMany ? refuse(origin, '', tooMany) : { ok: true, value: { text, values, sections } };
}

function headingFault(field: string, earlier: ReadonlyMap<string, unknown>): string | undefined {
  const heading = quoteValue(`## ${field}`);
  if (earlier.has(field)) return `${heading} is given twice; keep one section for each field`;
  if (isKnownField(field)) return undefined;
  return `${heading} is not a top-level field; within prose use "###". The fields are ${WRITER_FIELDS.join(', ')}`;
}

function readSection(
  text: string,
  { field, kind, body }: Section,
  report: (issue: SyntaxIssue) => void,
): unknown {
  const fieldPath = childPath('', field);
  const source = text.slice(body.start, body.end);
  if (kind === 'prose') {
    const types = typesAt([field]);
    if (source !== '' && types.size > 0 && !types.has('string')) {
      const reason = 'this field is not prose; its section holds one fenced yaml block and nothing else';
      report({ at: body.start, fieldPath, reason });
    }
    return source.replaceAll('\r\n', '\n');
  }
  const { root, faults } = parseYamlTree(source);
  for (const { at, reason } of faults) report({ at: body.start + at, fieldPath, reason });
  if (!root) return null;
  return readYamlValue(source, root, field, (at, steps, reason) =>
    report({ at: body.start + at, fieldPath: formatFieldPath(steps), reason }),
  );
}

/** A yaml section's nodes, whose offsets count from `body.start`. They are large, so a narrative does not keep them. */
export function treeOf({ text }: Narrative, { kind, body }: Section): YamlNode | undefined {
  return kind === 'yaml' ? parseYamlTree(text.slice(body.start, body.end)).root : undefined;
}

/** One message a line, since further faults on a line follow from the first. */
function locate(syntaxIssues: readonly SyntaxIssue[], text: string, origin: Origin): Issue[] {
  const lineAt = lineFinder(text);
  const byLine = new Map<number, Issue>();
  for (const { at, fieldPath, reason } of syntaxIssues.toSorted((a, b) => a.at - b.at)) {
    const line = lineAt(at);
    if (!byLine.has(line)) byLine.set(line, fault(origin, fieldPath, `line ${line}: ${reason}`));
  }
  const issues = [...byLine.values()];
  if (syntaxIssues.length > MAX_SYNTAX_ISSUES)
    issues.push(fault(origin, '', `reading stopped after ${MAX_SYNTAX_ISSUES} faults`));
  return issues;
}
