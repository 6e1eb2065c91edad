import type { PathStep } from '../../../core/json/field-path.js';
import { quoteValue } from '../../../core/json/issue.js';
import { commaMayBeText, doubtfulEscapeIn, hasText, sentenceKeyOf } from './ambiguities.js';
import { typesAt } from './field-schema.js';
import { isCollection, type YamlCollection, type YamlNode, type YamlScalar } from './yaml-tree.js';

type ReportProblem = (at: number, steps: readonly PathStep[], reason: string) => void;

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/;
const NULL = /^(?:null|)$/;

/**
 * What an unquoted word means. The field's schema decides where it can (`title: 2024` is text,
 * `coveragePercent: 80.0` a number); elsewhere a number is one only if no digit would change.
 */
export function readPlain(word: string, steps: readonly PathStep[]): unknown {
  if (NULL.test(word)) return null;
  const isNumber = NUMBER.test(word);
  if (!isNumber && !BOOLEAN.test(word)) return word;

  const types = typesAt(steps);
  const takesIt = isNumber ? types.has('number') || types.has('integer') : types.has('boolean');
  if (types.has('string') && !takesIt) return word;
  if (!isNumber) return word.toLowerCase() === 'true';
  const number = Number(word);
  const wantsNumber = takesIt && !types.has('string') && Math.abs(number) <= Number.MAX_SAFE_INTEGER;
  return wantsNumber || String(number) === word ? number : word;
}

function isJson(source: string): boolean {
  try {
    JSON.parse(source);
    return true;
  } catch {
    return false;
  }
}

/** Reads a block's value, and refuses each form in which YAML would drop, split or change what was typed. */
export function readYamlValue(
  source: string,
  root: YamlNode,
  field: string,
  reportProblem: ReportProblem,
): unknown {
  const steps: PathStep[] = [field];
  let wholeIsJson: boolean | undefined;

  function readChild(step: PathStep, node: YamlNode): unknown {
    steps.push(step);
    const value = read(node);
    steps.pop();
    return value;
  }

  function read(node: YamlNode): unknown {
    if (!isCollection(node)) return readScalar(node);
    return node.kind === 'map' ? readMap(node) : readList(node);
  }

  function checkEscapes({ start, end }: YamlScalar): void {
    const quoted = source.slice(start, end);
    const escape = quoted.includes('\\') && doubtfulEscapeIn(quoted);
    if (!escape) return;
    // Whoever writes a whole block as JSON means its escapes, unless one follows a drive letter.
    if ((wholeIsJson ??= isJson(source)) && !/\b[A-Z]:\\[bfnrt][a-z]/.test(quoted)) return;
    const reason = `in double quotes, YAML would turn ${escape[0]} into another character; use single quotes to keep the backslash, or "|-" for several lines`;
    reportProblem(start + escape.index, steps, reason);
  }

  function readScalar(node: YamlScalar): unknown {
    const { kind, text, start } = node;
    if (kind === 'quoted' && source[start] === '"') checkEscapes(node);
    return kind === 'plain' ? readPlain(text, steps) : text;
  }

  function checkComma(before: YamlNode | undefined, after: YamlNode, index: number): void {
    if (before?.kind !== 'plain' || after.kind !== 'plain') return;
    if (!commaMayBeText(before.text, source.slice(before.end, after.start), after.text)) return;
    const types = typesAt([...steps, index]);
    if (types.has('integer') || types.has('number') || (wholeIsJson ??= isJson(source))) return;
    const text = quoteValue(source.slice(before.start, after.end));
    reportProblem(before.start, steps, `YAML would split ${text} at its comma; quote each item`);
  }

  function checkSentence({ start }: YamlNode, key: string | undefined, index: number): void {
    if (key === undefined || `{"'`.includes(source.charAt(start)) || typesAt([...steps, index, key]).size > 0)
      return;
    const reason = `YAML would read ${quoteValue(key)} as a field's name; quote the whole item if it is a text, or the name if it is a field`;
    reportProblem(start, [...steps, index], reason);
  }

  function readList({ items, isFlow }: YamlCollection): unknown[] {
    const values = items.map((item, index) => readChild(index, item));
    const isAmongTexts = hasText(values);
    items.forEach((item, index) => {
      if (isFlow) checkComma(items[index - 1], item, index);
      if (item.kind === 'map') checkSentence(item, sentenceKeyOf(values[index], isAmongTexts), index);
    });
    return values;
  }

  function readMap({ items }: YamlCollection): unknown {
    const entries = new Map<string, unknown>();
    for (const item of items) {
      const { key = '' } = item;
      if (entries.has(key)) reportProblem(item.entryStart, [...steps, key], 'is given twice; keep one');
      else entries.set(key, readChild(key, item));
    }
    return Object.fromEntries(entries);
  }

  return read(root);
}
