import { existsSync } from 'node:fs';
import { fault, formatIssue, refuse, type Result } from '../../../core/json/issue.js';
import { lineAt } from '../../../core/json/read-text.js';
import { readText } from '../input-files.js';
import type { Run, RunFile } from '../manifest.js';
import { nextLineStart } from '../narrative/lines.js';
import { splitSections, type Section } from '../narrative/sections.js';
import { readNarrative } from '../narrative/read.js';
import { keepAttempt } from './files.js';
import { freezePacket } from './freeze-packet.js';
import { blocks } from './markdown.js';
import { fenced } from '../../../core/outline/markdown-text.js';
import { buildPacket } from './packet.js';
import { missingAnchors, type PromptBody } from './prompt.js';

const DEFAULT_INSTRUCTION =
  "You are this run's report writer. Read the packet below, which is your only input, and write the narrative of the final report as its Authoring Contract says.";

const headingsOf = (text: string): Section[] => [...splitSections(text, () => undefined)];
const nameOf = ({ field }: Section): string => field.replace(/[\s#:]+$/, '').toLowerCase();

function readInstruction(file: RunFile | undefined): Result<string> {
  if (!file) return { ok: true, value: DEFAULT_INSTRUCTION };
  const read = readText(file.path, file);
  if (!read.ok) return read;
  const text = read.value.replaceAll('\r\n', '\n').trimEnd();
  const issues = headingsOf(text)
    .filter((section) => ['output', 'corrections'].includes(nameOf(section)))
    .map(({ field, start }) =>
      fault(
        file,
        '',
        `line ${lineAt(text, start)}: "## ${field}" is written by this command; take that section out`,
      ),
    );
  return issues.length > 0 ? { ok: false, issues } : { ok: true, value: text };
}

/** The packet goes first under the instruction's own `## Inputs`, or under a new one. */
function withInputs(instruction: string, packet: RunFile): string {
  const line = `- Report synthesis packet: ${packet.artifactPath}`;
  const inputs = headingsOf(instruction).find((section) => nameOf(section) === 'inputs');
  if (!inputs) return blocks(instruction, '## Inputs', line);
  const at = nextLineStart(instruction, inputs.start);
  const rest = instruction.slice(at).replace(/^\n+/, '');
  return blocks(
    instruction.slice(0, at).trimEnd(),
    rest.startsWith('- ') ? `${line}\n${rest}` : blocks(line, rest),
  );
}

function previousAttemptOf(copy: RunFile | undefined): string {
  const attempt = copy && readNarrative(copy);
  if (!attempt || attempt.ok) return '';
  return blocks(
    '## Previous Attempt',
    `The last narrative does not parse. It is kept at ${copy.artifactPath}; start from that copy, and do not change it. The parser says:`,
    fenced(attempt.issues.map((issue) => formatIssue({ ...issue, artifactPath: '' })).join('\n')),
  );
}

/**
 * The prompt for a whole narrative. Nothing is written unless every source can be read.
 * `lastAttempt` is a copy of what a failed writer left.
 */
export function authoringPrompt(
  run: Run,
  narrative: RunFile,
  instructionFile?: RunFile,
  lastAttempt?: RunFile,
): Result<PromptBody> {
  const previous = existsSync(narrative.path) ? readNarrative(narrative) : undefined;
  if (previous?.ok) {
    const reason =
      'exists and parses, so it is corrected, not written again; start a ledger with "corrections init" and pass it as --corrections';
    return refuse(narrative, '', reason);
  }

  const instruction = readInstruction(instructionFile);
  const packet = buildPacket(run, narrative.artifactPath);
  const issues = [
    ...[instruction, packet].flatMap((part) => (part.ok ? [] : part.issues)),
    ...missingAnchors(run),
  ];
  if (!instruction.ok || !packet.ok || issues.length > 0) return { ok: false, issues };

  const copy = previous && keepAttempt(run, narrative);
  if (copy && !copy.ok) return copy;
  const readingForm = freezePacket(run, narrative, packet.value);
  if (!readingForm.ok) return readingForm;
  const body = blocks(
    withInputs(instruction.value, readingForm.value),
    previousAttemptOf(lastAttempt ?? copy?.value),
  );
  return {
    ok: true,
    value: { body, howToWrite: "Write it whole, in the packet's narrative format.", before: copy?.value },
  };
}
