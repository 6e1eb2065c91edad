import type { TranslationFile } from '../generated/translation.js';
import { validate } from '../generated/translation.validate.js';
import type { Origin, Result } from '../json/issue.js';
import { readJson } from '../json/read-json.js';
import type { ReportRecord } from './record.js';
import { checkSchema } from '../json/schema-issues.js';
import { translatableStrings } from './translation-strings.js';

export type { TranslationFile };
export { translatableStrings };

/** A translation file laid over one record. Every list holds field paths. */
export interface Translation {
  lang: string;
  /** The translations that still fit. Any other field is shown in the source language. */
  texts: Map<string, string>;
  /** Prose with no translation, or an empty one. */
  missing: string[];
  /** Prose that has changed since it was translated. */
  outdated: string[];
  /** Entries for fields that are gone or are not prose. They are never shown. */
  unused: string[];
}

export function translationOrigin(artifactPath: string): Origin {
  return { owner: 'translator', artifactPath };
}

export function readTranslation(bytes: Uint8Array, path: string): Result<TranslationFile> {
  const origin = translationOrigin(path);
  const data = readJson(bytes, origin);
  return data.ok ? checkSchema(validate, data.value, origin) : data;
}

/** Editors and translators change line endings and Unicode composition without changing a word. */
function isSameText(one: string, other: string): boolean {
  const canonical = (text: string): string => text.replaceAll('\r\n', '\n').normalize();
  return one === other || canonical(one) === canonical(other);
}

export function overlayTranslation(record: ReportRecord, { lang, strings }: TranslationFile): Translation {
  const sources = translatableStrings(record);
  const unused = Object.keys(strings).filter((path) => !sources.has(path));
  const translation: Translation = { lang, texts: new Map(), missing: [], outdated: [], unused };
  for (const [path, source] of sources) {
    const entry = Object.hasOwn(strings, path) ? strings[path] : undefined;
    if (!entry?.text.trim()) translation.missing.push(path);
    else if (isSameText(entry.source, source)) translation.texts.set(path, entry.text);
    else translation.outdated.push(path);
  }
  return translation;
}

/** A translation file with every `text` still to be filled in. */
export function translationSkeleton(record: ReportRecord, lang: string): TranslationFile {
  const entries = [...translatableStrings(record)].map(
    ([path, source]) => [path, { source, text: '' }] as const,
  );
  return { lang, strings: Object.fromEntries(entries) };
}

/** `en-US` needs no translation into `en`, but `zh-Hant` does into `zh-Hans`. */
export function isSameLanguage(one: string, other: string): boolean {
  const [first = '', second = ''] = [one, other].map((tag) => `${tag.toLowerCase().replaceAll('_', '-')}-`);
  return first.startsWith(second) || second.startsWith(first);
}
