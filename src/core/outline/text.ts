import { glosses, koreanTokens } from '../labels/glosses.js';
import { CITATION_KEYS, isPathLine, isRowId } from '../report/ids.js';
import { childOf, isNullLiteral, textOf } from '../json/json-value.js';
import type { Label } from '../labels/label.js';
import type { Text, TextForm } from './block.js';
import { type Field, type Fields, isScalar } from './fields.js';
import { isTime } from './people-words.js';

const TOKEN_KEYS: ReadonlySet<string> = new Set(
  `kind assessment rating effort workCategory type status state result outcome verdict severity
  priority confidence likelihood impact risk mode role stance action change blocks reach routing
  target classification disposition resolution scopeEffects planningContract taskType`.split(/\s+/),
);
const TOKEN_KEY_ENDING = /[a-z](?:Status|Result|Token|TaskType|Kind|Level)$/;
const TOKEN = /^[A-Za-z][\w()-]{0,39}$/;
const CODE_KEY =
  /^(?:paths?|files?|commands?|branch|commits?|sha|hash|tag|sourceItems|taskKey)$|[a-z](?:Paths?|Files?|Commands?|Branch|Commit|Sha\d*|Hash)$/;
const COMMAND_KEY = /^commands?$|Commands?$/;
const RECORD_KEYS: ReadonlySet<string> = new Set(['carriedFrom', 'sourceFile', 'approvedPlan']);
const STAGE_KEYS: ReadonlySet<string> = new Set(['stage', 'stages', 'dependsOn', 'stageRefs']);

/** Outside a citation list, `host:8080` and `12:30` are no places in a file. */
function isCitation(key: string, text: string): boolean {
  if (!text.includes(':')) return isRowId(text);
  return isPathLine(text) && (CITATION_KEYS.has(key) || /\.[A-Za-z]\w*:\d/.test(text));
}

export function isTokenField(key: string, text: string): boolean {
  return TOKEN.test(text) && (TOKEN_KEYS.has(key) || TOKEN_KEY_ENDING.test(key)) && !isRowId(text);
}

function formOfString(key: string, text: string): TextForm {
  if (isTokenField(key, text)) return 'token';
  // An author who writes backticks is writing Markdown.
  if (text.includes('`') || text.length > 2000) return 'prose';
  if (RECORD_KEYS.has(key)) return 'record';
  if (COMMAND_KEY.test(key)) return 'code';
  if (/\s/.test(text))
    return CITATION_KEYS.has(key) && /^\S*\/.*\.\w+:[\d:-]+$/.test(text) ? 'citation' : 'prose';
  if (isTime(text)) return 'time';
  if (isCitation(key, text)) return 'citation';
  if (STAGE_KEYS.has(key) && /^\d+$/.test(text)) return 'stage';
  return CODE_KEY.test(key) && !text.includes('://') ? 'code' : 'prose';
}

function formOfNumber(key: string, value: number): TextForm {
  if (STAGE_KEYS.has(key)) return 'stage';
  return key === 'coveragePercent' && value >= 0 && value <= 100 ? 'percent' : 'number';
}

function glossOf(key: string, token: string): Label | undefined {
  const ko = textOf(childOf(koreanTokens, token));
  return (childOf(childOf(glosses, key), token) as Label | undefined) ?? (ko ? { en: '', ko } : undefined);
}

/** Keeps the text as written, because "None" can be a real answer or name. */
export function answerOf({ path, value }: Field): Text {
  return { kind: 'text', path, text: String(value ?? ''), form: 'prose' };
}

export function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (typeof value === 'string') return value.trim() === '' || isNullLiteral(value);
  return (
    value === null || value === undefined || (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

/** A scalar, or an empty list or object. */
export function textOfField({ key, path, value }: Field): Text {
  if (isBlank(value)) return { kind: 'text', path, text: '', form: 'prose' };
  const text = String(value);
  if (typeof value === 'number') {
    const form = formOfNumber(key, value);
    return { kind: 'text', path, text, form, share: form === 'percent' ? value / 100 : undefined };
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
