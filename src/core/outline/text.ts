import { glosses, koreanTokens } from '../labels/glosses.js';
import { kindOfKey } from '../report/field-keys.js';
import { CITATION_KEYS, isPathLine, isRowId } from '../report/ids.js';
import { childOf, isNullLiteral, textOf } from '../json/json-value.js';
import type { Label } from '../labels/label.js';
import type { Text, TextForm } from './block.js';
import { type Field, type Fields, isScalar } from './fields.js';
import { isTime } from './people-words.js';

const TOKEN = /^[A-Za-z][\w()-]{0,39}$/;

/** Outside a citation list, `host:8080` and `12:30` are no places in a file. */
function isCitation(key: string, text: string): boolean {
  if (!text.includes(':')) return isRowId(text);
  return isPathLine(text) && (CITATION_KEYS.has(key) || /\.[A-Za-z]\w*:\d/.test(text));
}

export function isTokenField(key: string, text: string): boolean {
  return TOKEN.test(text) && kindOfKey(key) === 'token' && !isRowId(text);
}

function formOfString(key: string, text: string): TextForm {
  if (isTokenField(key, text)) return 'token';
  // An author who writes backticks is writing Markdown.
  if (text.includes('`') || text.length > 2000) return 'prose';
  if (kindOfKey(key) === 'record') return 'record';
  if (kindOfKey(key) === 'command') return 'code';
  if (/\s/.test(text))
    return CITATION_KEYS.has(key) && /^\S*\/.*\.\w+:[\d:-]+$/.test(text) ? 'citation' : 'prose';
  if (isTime(text)) return 'time';
  if (isCitation(key, text)) return 'citation';
  if (kindOfKey(key) === 'stage' && /^\d+$/.test(text)) return 'stage';
  return kindOfKey(key) === 'code' && !text.includes('://') ? 'code' : 'prose';
}

function formOfNumber(key: string, value: number): TextForm {
  if (kindOfKey(key) === 'stage') return 'stage';
  return key === 'coveragePercent' && value >= 0 && value <= 100 ? 'percent' : 'number';
}

export function glossOf(key: string, token: string): Label | undefined {
  const ko = textOf(childOf(koreanTokens, token));
  return (childOf(childOf(glosses, key), token) as Label | undefined) ?? (ko ? { en: '', ko } : undefined);
}

/** Keeps the text as written, because "None" can be a real answer or name. */
export function answerOf({ path, value, written }: Field): Text {
  return { kind: 'text', path, text: written ?? String(value ?? ''), form: 'prose' };
}

export function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (typeof value === 'string') return value.trim() === '' || isNullLiteral(value);
  return (
    value === null || value === undefined || (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

/** A scalar, or an empty list or object. */
export function textOfField({ key, path, value, written }: Field): Text {
  if (isBlank(value)) return { kind: 'text', path, text: '', form: 'prose' };
  const text = String(value);
  if (typeof value === 'number') {
    const form = formOfNumber(key, value);
    const share = form === 'percent' ? value / 100 : undefined;
    return { kind: 'text', path, text: (form !== 'stage' && written) || text, form, share };
  }
  const form = typeof value === 'boolean' ? 'token' : formOfString(key, text);
  return { kind: 'text', path, text, form, gloss: form === 'token' ? glossOf(key, text) : undefined };
}

export function isFilled(value: unknown): boolean {
  return isScalar(value) && !isBlank(value);
}

/** Fit for a heading or a badge. */
export function isOneLine(value: unknown): boolean {
  return isFilled(value) && String(value).length <= 240 && !/[\n\r]/.test(String(value));
}

export function isToken(value: unknown): boolean {
  return typeof value === 'string' && TOKEN.test(value) && !isNullLiteral(value);
}

export function takeText(fields: Fields, key: string, fits = isFilled): Text | undefined {
  const field = fields.take(key, fits);
  return field && textOfField(field);
}
