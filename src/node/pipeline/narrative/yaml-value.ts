import { isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { PathStep } from '../../../core/json/field-path.js';
import { quoteValue } from '../../../core/json/issue.js';
import { typesAt } from './field-schema.js';

type ReportProblem = (at: number, steps: readonly PathStep[], reason: string) => void;

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/;
const NULL = /^(?:null|)$/;

/**
 * What an unquoted word means. The field's schema decides where it can (`title: 2024` is text,
 * `coveragePercent: 80.0` a number); elsewhere a number is one only if no digit would change.
 */
function readPlain(word: string, steps: readonly PathStep[]): unknown {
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

/** Reads a block's value, and refuses each form in which YAML would drop or repeat what was typed. */
export function readYamlValue(root: ParsedNode | null, field: string, reportProblem: ReportProblem): unknown {
  const steps: PathStep[] = [field];

  function readChild(step: PathStep, node: ParsedNode | null): unknown {
    steps.push(step);
    const value = read(node);
    steps.pop();
    return value;
  }

  function read(node: ParsedNode | null): unknown {
    if (node === null) return null;
    if (isAlias(node) || node.anchor !== undefined || node.tag !== undefined) {
      const form = isAlias(node) ? '"*" is an alias' : node.tag ? '"!" is a tag' : '"&" is an anchor';
      reportProblem(
        node.range[0],
        steps,
        `to YAML a leading ${form}; write the value out, in quotes if it is text`,
      );
      return null;
    }
    if (isScalar(node)) return readScalar(node);
    return isMap(node) ? readMap(node) : node.items.map((item, index) => readChild(index, item));
  }

  function readScalar(node: Scalar.Parsed): unknown {
    if (node.type !== 'PLAIN') return node.source;
    const value = readPlain(node.source, steps);
    if (node.comment !== undefined && (typeof value === 'string' || node.source === '')) {
      const lost = quoteValue(`#${node.comment}`);
      reportProblem(
        node.range[0],
        steps,
        `YAML would drop ${lost} as a comment; quote the text, with it if it belongs or without it if not`,
      );
    }
    return value;
  }

  function readMap(node: YAMLMap.Parsed): unknown {
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const at = key.range[0];
      if (!isScalar(key) || key.anchor !== undefined || key.tag !== undefined) {
        reportProblem(
          at,
          steps,
          'a key must be plain text; quote a text that holds ": " or starts with a bracket',
        );
      } else if (value === null) {
        reportProblem(
          at,
          steps,
          `${quoteValue(key.source)} has no value; inside { }, quote a text that holds a comma`,
        );
      } else if (entries.has(key.source)) {
        reportProblem(at, [...steps, key.source], 'is given twice; keep one');
      } else {
        entries.set(key.source, readChild(key.source, value));
      }
    }
    return Object.fromEntries(entries);
  }

  return read(root);
}
