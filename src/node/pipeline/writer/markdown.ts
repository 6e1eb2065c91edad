import { fenced } from '../../../core/outline/markdown-text.js';

export function fencedJson(value: unknown): string {
  return fenced(JSON.stringify(value, null, 2), 'json');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Blocks with a blank line between them. Empty ones are left out. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
