import { parseEvents, YAMLException, type Event } from 'js-yaml';
import { MAX_DEPTH, TOO_DEEP } from '../../../core/json/limits.js';
import { lineStart, nextLineStart } from './lines.js';

export interface YamlFault {
  at: number;
  reason: string;
}

/** Each fault after the first costs another reading of the block. */
const MAX_FAULTS = 20;

const QUOTE_IT = 'put the text in single quotes, or write it under "|-"';

/** The dashes and the key before a line's value. */
const LEAD = /^ *(?:- +)*(?:\w[\w.-]*: +)?/;

/** The library's words describe YAML's grammar. These say what the writer most likely did. */
function hintFor(value: string, reason: string): string {
  if (/escape|hexadecimal/.test(reason)) return `a backslash stays as typed if you ${QUOTE_IT}`;
  if (/^[^\p{L}\p{N}]/u.test(value)) return `if a text starts with a quote or another sign, ${QUOTE_IT}`;
  if (value.includes(': ')) return `if a text holds ": ", ${QUOTE_IT}`;
  return 'check the indentation of this line and the one before';
}

/**
 * The library refuses control characters, which pasted terminal output holds. Events only give offsets, so they are
 * read from a copy without them, and the values from the text itself.
 */
const printable = (source: string): string =>
  source.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFEFF\uFFFE\uFFFF]/gu, '_');

/** The library refuses a closing bracket under the start of its key, so in the copy it joins the line before. */
const withClosersJoined = (text: string): string =>
  text.replace(/(?<!\s)(?:\s+#[^\n"']{0,500}(?=\n))*\s+(?=[\]}])/g, (gap) => ' '.repeat(gap.length));

/** Reads a block's grammar. After a fault, it reads on without that line's value, so that all are listed at once. */
export function eventsOf(source: string): { events: Event[]; faults: YamlFault[] } {
  const faults: YamlFault[] = [];
  let text = printable(source);
  while (faults.length < MAX_FAULTS) {
    try {
      return { events: parseEvents(text, { maxDepth: MAX_DEPTH }), faults };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const at = Math.min(error.mark?.position ?? 0, text.trimEnd().length - 1);
      if (error.reason.includes('maxDepth')) return { events: [], faults: [{ at, reason: TOO_DEEP }] };
      const joined =
        ']}'.includes(text.charAt(at)) &&
        error.reason.includes('deficient indentation') &&
        withClosersJoined(text);
      if (joined && joined !== text) {
        text = joined;
        continue;
      }
      const start = lineStart(text, at);
      if (start <= (faults.at(-1)?.at ?? -1)) break;
      const line = text.slice(start, nextLineStart(text, start)).trimEnd();
      const value = line.replace(LEAD, '');
      faults.push({
        at,
        reason: `is not valid YAML: ${error.reason.slice(0, 200)}; ${hintFor(value, error.reason)}`,
      });
      const end = start + line.length;
      text = text.slice(0, end - value.length) + 'x'.repeat(value.length) + text.slice(end);
    }
  }
  return { events: [], faults };
}
