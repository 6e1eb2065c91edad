import { sha256Hex, type Digest } from '../json/digest.js';
import { refuse, type Origin, type Result } from '../json/issue.js';
import { decodeText } from '../json/read-text.js';
import { baseNameOf, GENERATOR_MARK, padSeq } from '../report/file-names.js';
import type { Report } from '../report/report.js';
import { asInline } from '../sidecar/text.js';
import { importMarkdown } from './import.js';
import type { MarkdownFile } from './plan.js';

export const MAX_MARKDOWN_BYTES = 8 * 1024 * 1024;
export const MARKDOWN_TOO_LARGE = 'is larger than the limit of 8 MB for Markdown';

export interface MarkdownSource {
  path: string;
  bytes: Uint8Array;
  /** Its path from the folder of the review's first file. Default: its file name. */
  name?: string;
}

export interface MarkdownOptions {
  /** The round. Default: the first. */
  seq?: string | number;
  /** Lets a host pass in its native SHA-256. */
  digest?: Digest;
}

export const planOrigin = (artifactPath: string): Origin => ({ owner: 'report-writer', artifactPath });

/** Whether a text is a person's response, which is Markdown too. */
export function isSidecarText(text: string): boolean {
  const head = text.slice(0, 4000);
  return (
    /^\s*---/.test(head) &&
    /^task-key:/m.test(head) &&
    /^(?:created-by: *user|# User Response)\s*$/m.test(head)
  );
}

function reasonToRefuse(text: string): string | undefined {
  if (!/\S/.test(text)) return 'the file is empty';
  if (text.includes('\0'))
    return 'the text is not UTF-8 (it looks like UTF-16, or is not text); save the file as UTF-8';
  if (isSidecarText(text)) {
    const answered = /^source-data: *(\S.*)$/m.exec(text)?.[1] ?? /^source-report: *(\S.*)$/m.exec(text)?.[1];
    return `is a response (a sidecar), not a report; open ${answered ?? 'the report that it answers'} instead`;
  }
  if (text.trimStart().startsWith(`<!-- ${GENERATOR_MARK}`))
    return 'is only the reading copy of a report; open the .data.json of the same name instead';
  return undefined;
}

/** A file's text with plain line ends, or why it is no plan. */
export function readMarkdownText({
  path,
  bytes,
  name = baseNameOf(path),
}: MarkdownSource): Result<Pick<MarkdownFile, 'name' | 'text'>> {
  const origin = planOrigin(path);
  if (bytes.length > MAX_MARKDOWN_BYTES) return refuse(origin, '', MARKDOWN_TOO_LARGE);
  const decoded = decodeText(bytes, origin);
  if (!decoded.ok) return decoded;
  const text = decoded.value.replace(/\r\n?/g, '\n');
  const reason = reasonToRefuse(text);
  return reason ? refuse(origin, '', reason) : { ok: true, value: { name, text } };
}

/** The report of texts that have been read already. Its record holds what an export needs, and no more. */
export function markdownReport(
  texts: readonly Pick<MarkdownFile, 'name' | 'text'>[],
  { path, seq, sha256 }: Pick<Report, 'path' | 'seq' | 'sha256'>,
): Report {
  const markdown = importMarkdown(texts);
  // A browser knows no folders, so only the file names go into a sidecar.
  const taskKey = texts.map(({ name }) => asInline(baseNameOf(name))).join(', ');
  const taskType = 'implementation-planning';
  const clarificationItems = markdown.files.flatMap(({ questions }) =>
    questions.map(({ id, statement, askedIn }) => ({
      id,
      kind: 'decision',
      status: 'open' as const,
      statement,
      askedIn,
    })),
  );
  const record: Report['record'] = {
    schemaVersion: '3.0',
    header: { taskKey, taskType, title: markdown.title },
    clarificationItems,
    implementationPlanning: { planningContract: 'selected-direction', outcome: 'plan-ready' },
  };
  return { record, markdown, path, taskKey, taskType, seq, sha256 };
}

/** One file has its own hash. Several have the hash of the list that `sha256sum` prints for them, in their order. */
function hashOf(sources: readonly MarkdownSource[], digest: Digest): string {
  const [only] = sources;
  if (only && sources.length === 1) return digest(only.bytes);
  const list = sources.map(({ path, bytes }) => `${digest(bytes)}  ${baseNameOf(path)}\n`);
  return digest(new TextEncoder().encode(list.join('')));
}

/** Reads one Markdown file, or several as one review. */
export function loadMarkdown(
  sources: readonly MarkdownSource[],
  { seq = 1, digest = sha256Hex }: MarkdownOptions = {},
): Result<Report> {
  const [first] = sources;
  if (!first) return refuse(planOrigin(''), '', 'no file was given');
  const read = sources.map(readMarkdownText);
  const issues = read.flatMap((result) => (result.ok ? [] : result.issues));
  if (issues.length) return { ok: false, issues };

  const texts = read.flatMap((result) => (result.ok ? [result.value] : []));
  const repeated = texts.find(({ name }, index) => texts.findIndex((other) => other.name === name) < index);
  if (repeated)
    return refuse(
      planOrigin(repeated.name),
      '',
      'is given twice; the files of one review need different names',
    );
  const identity = { path: first.path, seq: padSeq(seq), sha256: hashOf(sources, digest) };
  return { ok: true, value: markdownReport(texts, identity) };
}
