import type { ParsedNode } from 'yaml';
import { childPath, formatFieldPath } from '../../../core/json/field-path.js';
import { fault, quoteValue, refuse, type Issue, type Origin, type Result } from '../../../core/json/issue.js';
import type { JsonObject } from '../../../core/json/json-value.js';
import { typesAt } from './field-schema.js';
import { isKnownField, WRITER_FIELDS } from './fields.js';
import { limitPassedBy, MAX_SYNTAX_ISSUES } from './limits.js';
import { lineFinder, type SyntaxIssue } from './lines.js';
import { splitSections, type Section } from './sections.js';
import { parseYamlTree } from './yaml-tree.js';
import { readYamlValue } from './yaml-value.js';

export interface ParsedSection extends Section {
  /** A yaml block's nodes. Their ranges count from `body.start`. */
  root: ParsedNode | null;
}

export interface Narrative {
  text: string;
  /** Each section's value under its field name, in the order written. */
  values: JsonObject;
  sections: ReadonlyMap<string, ParsedSection>;
}

/** Reads a narrative's structure. Whether its values are right is for `checkNarrative` to say. */
export function parseNarrative(text: string, origin: Origin): Result<Narrative> {
  const limit = limitPassedBy(text);
  if (limit) return refuse(origin, '', limit);
  const syntaxIssues: SyntaxIssue[] = [];
  const report = (issue: SyntaxIssue): void =>
    void (syntaxIssues.length <= MAX_SYNTAX_ISSUES && syntaxIssues.push(issue));

  const loneReturn = text.search(/\r(?!\n)/);
  if (loneReturn >= 0) {
    report({ at: loneReturn, fieldPath: '', reason: 'a line ends in CR alone; save with LF or CRLF' });
    return { ok: false, issues: locate(syntaxIssues, text, origin) };
  }

  const sections = new Map<string, ParsedSection>();
  const values: [string, unknown][] = [];
  for (const section of splitSections(text, report)) {
    const reason = headingFault(section.field, sections);
    if (reason) {
      report({ at: section.start, fieldPath: '', reason });
    } else {
      const { root, value } = readSection(text, section, report);
      sections.set(section.field, { ...section, root });
      values.push([section.field, value]);
    }
    if (syntaxIssues.length > MAX_SYNTAX_ISSUES) break;
  }
  if (syntaxIssues.length > 0) return { ok: false, issues: locate(syntaxIssues, text, origin) };
  if (sections.size === 0) return refuse(origin, '', 'line 1: there is no "## <field>" section');
  return { ok: true, value: { text, values: Object.fromEntries(values), sections } };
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
): { root: ParsedNode | null; value: unknown } {
  const fieldPath = childPath('', field);
  const source = text.slice(body.start, body.end);
  if (kind === 'prose') {
    const types = typesAt([field]);
    if (source !== '' && types.size > 0 && !types.has('string')) {
      const reason = 'this field is not prose; its section holds one fenced yaml block and nothing else';
      report({ at: body.start, fieldPath, reason });
    }
    return { root: null, value: source.replaceAll('\r\n', '\n') };
  }
  const tree = parseYamlTree(source);
  if (!tree.ok) {
    for (const { at, reason } of tree.faults) report({ at: body.start + at, fieldPath, reason });
    return { root: null, value: null };
  }
  const value = readYamlValue(tree.root, field, (at, steps, reason) =>
    report({ at: body.start + at, fieldPath: formatFieldPath(steps), reason }),
  );
  return { root: tree.root, value };
}

/** One message a line: after the first fault on a line, the parser's others are its echoes. */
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
