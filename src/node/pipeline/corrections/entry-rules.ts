import type { Correction } from '../../../core/generated/report-writer-corrections-v1.0.js';
import { formatFieldPath, parseFieldPath, type PathStep } from '../../../core/json/field-path.js';
import { quoteValue } from '../../../core/json/issue.js';
import { isWriterField, violationOf, WRITER_FIELDS } from '../narrative/fields.js';

/** Why one entry of a ledger is refused, and at which of its keys. */
export type Refusal = [key: keyof Correction, reason: string];

const OPERAND = { replace: 'replacement', add: 'replacement', move: 'fromPath', rewrite: 'rule', remove: '' };

/** "use the schema value", "fix the enum": nothing can check that such an instruction was followed. */
const INDIRECT =
  /^\s*(?:use|fix|correct|pick) (?:the|an?) (?:(?:schema|valid|correct|right|allowed|proper) (?:enum )?(?:value|status|enum|literal)|enum(?: value)?)\.?\s*$/i;

/** What is wrong with an entry, whatever the narrative holds. */
export function* operandRefusals(entry: Correction): Iterable<Refusal> {
  for (const key of ['replacement', 'fromPath', 'rule'] as const) {
    const value = entry[key];
    if (key !== OPERAND[entry.op]) {
      if (value !== undefined) yield [key, `has no meaning for ${entry.op}`];
    } else if (value === undefined) {
      yield [key, `is required for ${entry.op}, but missing`];
    } else if (typeof value === 'string' && INDIRECT.test(value)) {
      const wanted = key === 'rule' ? 'name the outcome required' : 'give the literal value';
      yield [key, `${quoteValue(value)} is an indirect instruction; ${wanted}`];
    }
  }
  if (entry.op === 'add' && entry.current !== undefined) yield ['current', 'has no meaning for add'];
}

/** A path's steps, or why no correction may name it. `isPresent` is for the removal of a violation. */
export function stepsOf(path: string, isPresent?: (steps: PathStep[]) => boolean): PathStep[] | string {
  const parsed = parseFieldPath(path);
  if (!parsed.ok) return `${quoteValue(path)} ${parsed.reason}`;
  const { steps } = parsed;
  const violation = violationOf(steps);
  if (violation) {
    // Taking such a field out is the only way to fix a narrative that sets it.
    if (violation.steps.length === steps.length && isPresent?.(steps)) return steps;
    return `${formatFieldPath(violation.steps)} belongs to ${violation.owner}, not to the report writer; fix that owner's input`;
  }
  if (isWriterField(String(steps[0]))) return steps;
  return `${quoteValue(steps[0])} is not a top-level field; the fields are ${WRITER_FIELDS.join(', ')}`;
}
