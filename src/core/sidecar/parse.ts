import { ANSWER_FIELDS, DECISION_FORMATS, PLACEHOLDER, TITLE } from './format.js';
import { excerpt, type LineFault } from './line-fault.js';
import { parseBlock, type RawBlock } from './parse-block.js';
import { parseFrontmatter } from './parse-frontmatter.js';
import {
  sendsBack,
  type Answer,
  type Decisions,
  type Frontmatter,
  type Sidecar,
  type SidecarBody,
} from './sidecar.js';
import { splitLines } from './text.js';

export type ParsedSidecar =
  | { ok: true; sidecar: Sidecar }
  /** `taskKey` says whose file it is, even though the rest cannot be trusted. */
  | { ok: false; faults: LineFault[]; taskKey?: string };

const MAX_FAULTS = 100;
const MAX_LINES = 200_000;

function splitBlocks(lines: readonly string[], start: number, faults: LineFault[]): RawBlock[] {
  const blocks: RawBlock[] = [];
  let preamble = 0;
  for (let index = start; index < lines.length; index++) {
    const text = lines[index] as string;
    const line = index + 1;
    if (!text.trim()) continue;
    if (text.startsWith('## ')) blocks.push({ heading: text.slice(3).trim(), line, lines: [] });
    else if (blocks.length) blocks.at(-1)?.lines.push({ line, text });
    else if (text.trim() !== [TITLE, PLACEHOLDER][preamble++]) {
      const expected = preamble === 1 ? `; the title "${TITLE}" comes first` : '';
      faults.push({ line, reason: `${excerpt(text.trim())} belongs to no field${expected}` });
    }
  }
  if (!preamble) faults.push({ line: start + 1, reason: `the title "${TITLE}" is missing` });
  return blocks;
}

function* decisionGaps({ planDecision: plan, analysisReview: review }: Decisions): Iterable<string> {
  const verdict = plan ?? review;
  if (verdict && sendsBack(verdict.status) && !verdict.reason) yield `${verdict.status} needs a Reason`;
  if (plan?.implementationOption && sendsBack(plan.status))
    yield 'only an approval has an Implementation-Option';
}

function parseBody(blocks: RawBlock[], faults: LineFault[]): SidecarBody {
  const body: SidecarBody = { answers: [] };
  const firstLines = new Map<string, number>();
  let decided: string | undefined;

  for (const block of blocks) {
    const { heading, line } = block;
    const reportProblem = (reason: string): number => faults.push({ line, reason });
    const decision = DECISION_FORMATS.find((format) => format.heading === heading);
    if (firstLines.has(heading))
      reportProblem(`${heading} is repeated; it is also on line ${firstLines.get(heading)}`);
    else if (decided) reportProblem(`${heading} follows ${decided}, which must be the last block`);
    firstLines.set(heading, line);

    if (decision) {
      decided = heading;
      const values = { [decision.key]: parseBlock(block, decision.fields, faults) };
      Object.assign(body, values);
      for (const gap of decisionGaps(values)) reportProblem(gap);
    } else if (/^C-\d+$/.test(heading)) {
      const answer = { id: heading, ...parseBlock(block, ANSWER_FIELDS, faults) } as Answer;
      if (answer.value || answer.disposition === 'reframe') body.answers.push(answer);
      // An empty Value leaves the question unanswered. Without the line, the file may have been cut off.
      else if (!block.lines.some(({ text }) => text.startsWith('- Value:')))
        reportProblem(`${heading} needs a Value, but it is missing`);
    } else {
      const headings = DECISION_FORMATS.map((format) => format.heading).join(', ');
      reportProblem(`the heading ${excerpt(heading)} must be an id such as C-001, or one of ${headings}`);
    }
  }
  return body;
}

/** Reads a sidecar as we write it, or as an editor leaves it. Nothing doubtful is taken for a decision. */
export function parseSidecar(text: string): ParsedSidecar {
  const lines = splitLines(text, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    return {
      ok: false,
      faults: [{ line: MAX_LINES, reason: 'the file is longer than the limit of 200,000 lines' }],
    };
  const { frontmatter, faults, end } = parseFrontmatter(lines);
  const body = parseBody(end === undefined ? [] : splitBlocks(lines, end, faults), faults);
  if (!faults.length) return { ok: true, sidecar: { frontmatter: frontmatter as Frontmatter, ...body } };
  return {
    ok: false,
    faults: faults.sort((a, b) => a.line - b.line).slice(0, MAX_FAULTS),
    taskKey: frontmatter['task-key'],
  };
}
