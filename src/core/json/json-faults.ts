import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { formatFieldPath } from './field-path.js';
import { quoteValue } from './issue.js';

export interface JsonFault {
  offset: number;
  fieldPath: string;
  cause: string;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing, or a quote inside a string is not escaped',
  ColonExpected: 'a colon is missing',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  EndOfFileExpected: 'there is more text after the JSON',
  UnexpectedEndOfString: 'a string is not closed; write a line break inside one as \\n',
  InvalidEscapeCharacter: 'a string holds a backslash that must be written as \\\\',
  InvalidUnicode: 'a \\u escape needs four hex digits',
  InvalidCharacter: 'a string holds a raw tab or control character',
};

/** Nothing is left from `offset` on, or only the start of a string, a number or a keyword inside an open value. */
function isCutOff(text: string, offset: number): boolean {
  const rest = text.slice(offset).trimEnd();
  if (rest.startsWith('"')) return !/["\n\r]/.test(rest.slice(1).replace(/\\./g, ''));
  const isPartial =
    /^-?[\d.]*(?:e[+-]?)?$/i.test(rest) || ['true', 'false', 'null'].some((word) => word.startsWith(rest));
  return isPartial && (rest === '' || ':,['.includes(text.slice(0, offset).trimEnd().at(-1) ?? '}'));
}

function causeAt(text: string, offset: number, token: string): string | undefined {
  const rest = text.slice(offset, offset + 12);
  if (token.includes('\0')) return 'the file is not UTF-8 (it looks like UTF-16); save it as UTF-8';
  if (/^(?:```|~~~)/.test(rest)) return 'a Markdown code fence stands around the JSON; remove it';
  if (/^(?:\/\/|\/\*|#)/.test(rest)) return 'JSON allows no comment; remove it';
  if (/^(?:NaN|-?Infinity)/.test(rest)) return `${/^-?\w+/.exec(rest)?.[0]} is not a JSON number; write null`;
  if (/^(?:None|True|False|undefined)\b/.test(rest)) return `${token} is not JSON; write null, true or false`;
  if (/^['‘’“”]/.test(rest)) return 'JSON strings need straight double quotes';
  if (isCutOff(text, offset)) return 'the file ends early; it may have been cut off';
  return undefined;
}

/** Visits `text` until `stop` is called. The visitor has no other way to end early. */
function firstFault(text: string, visitor: (stop: (fault: JsonFault) => void) => JSONVisitor): JsonFault {
  let found: JsonFault = { offset: 0, fieldPath: '', cause: 'it cannot be read' };
  const stop = (fault: JsonFault): never => {
    found = fault;
    throw found;
  };
  try {
    visit(text, visitor(stop), { disallowComments: true });
  } catch (error) {
    if (error !== found) throw error;
  }
  return found;
}

/** Why `JSON.parse` refused `text`, in words that are the same in every engine. */
export function syntaxFault(text: string): JsonFault {
  return firstFault(text, (stop) => ({
    onError(code, offset, length) {
      const token = text.slice(offset, offset + length);
      const before = text.slice(0, offset).trimEnd();
      if (/^[}\]]$/.test(token) && before.endsWith(',')) {
        stop({ offset: before.length - 1, fieldPath: '', cause: 'JSON allows no trailing comma; remove it' });
      }
      const cause = causeAt(text, offset, token) ?? CAUSES[printParseErrorCode(code)];
      stop({ offset, fieldPath: '', cause: cause ?? `${quoteValue(token)} does not belong here` });
    },
  }));
}

export function repeatedKeyFault(text: string): JsonFault {
  const open: Set<string>[] = [];
  return firstFault(text, (stop) => ({
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset, _length, _line, _column, parentPath) {
      if (open.at(-1)?.has(key)) {
        const cause = `the key ${quoteValue(key)} is repeated, so one of its values would be lost`;
        stop({ offset, fieldPath: formatFieldPath([...parentPath(), key]), cause });
      }
      open.at(-1)?.add(key);
    },
  }));
}
