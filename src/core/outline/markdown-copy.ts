import { documentLabels } from '../labels/document.js';
import { fieldNames } from '../labels/field-names.js';
import { labelLanguage } from '../labels/label.js';
import { nextPhaseLabels } from '../labels/phases.js';
import type { MarkdownPlan } from '../markdown/plan.js';
import { GENERATOR_MARK } from '../report/file-names.js';
import type { Report } from '../report/load.js';
import { languagesOf } from '../report/record.js';
import type { Translation } from '../report/translation.js';
import { type Block, fact, facts, group, present, section } from './block.js';
import { MarkdownWriter } from './markdown-blocks.js';
import { isOneParagraph, tableMarkdown } from './markdown-text.js';
import type { Masthead } from './masthead.js';
import { outlineOf } from './outline.js';
import type { Question } from './questions.js';
import { optionColumns } from './sections/options.js';

/** A sidecar quotes the `ID` column under this heading, so both stay in English in every language. */
const QUESTIONS_HEADING = '1. Clarification Items';
const QUESTION_COLUMNS = ['ID', 'Kind', 'Status', 'Blocks', 'Statement'];

function writeMasthead(out: MarkdownWriter, { title, facts: header, verdict, next }: Masthead): void {
  out.heading(1, out.words(title));
  out.blocks(header, 2);
  if (verdict.token ?? verdict.blocks.length > 0) {
    out.paragraph([
      `**${out.words(fieldNames.verdictToken)}:** ${verdict.token ? out.words(verdict.token) : ''}`.trim(),
    ]);
    out.blocks(verdict.blocks, 2);
  }
  const status = out.words(nextPhaseLabels[next.status]);
  out.paragraph([
    `**${out.words(documentLabels.nextPhase)}:** ${next.phase ? `${next.phase} (${status})` : status}`,
  ]);
  out.blocks(present(next.rationale), 2);
  if (next.gate) out.paragraph([out.words(next.gate)]);
}

/** All but what the table holds. A statement of several blocks is repeated here, where it keeps its shape. */
function detailsOf({ statement, classification, blocks, options }: Question): Block[] {
  const items = options.map(({ answer, role, blocks: consequences }) => ({
    kind: 'item' as const,
    children: [
      answer,
      ...facts(
        'line',
        present(role).map((text) => fact(fieldNames.role, text)),
      ),
      ...consequences,
    ],
  }));
  return [
    ...(isOneParagraph(statement.text) ? [] : [statement]),
    ...facts(
      'line',
      present(classification).map((text) => fact(fieldNames.classification, text)),
    ),
    ...blocks,
    ...group(
      fieldNames.options,
      items.length > 0 ? [{ kind: 'list', marker: 'number', children: items }] : [],
    ),
  ];
}

function writeQuestions(out: MarkdownWriter, questions: Question[]): void {
  out.heading(2, QUESTIONS_HEADING);
  const rows = questions.map(({ id, kind, status, holdsUp, statement }) => [
    id,
    ...[kind, status, holdsUp, statement].map((text) =>
      text ? out.words({ ...text, gloss: undefined }) : '',
    ),
  ]);
  out.paragraph(tableMarkdown(QUESTION_COLUMNS, rows));
  if (questions.length === 0) out.paragraph([out.words(documentLabels.noQuestions)]);
  for (const question of questions) {
    const details = detailsOf(question);
    if (details.length > 0) out.heading(3, question.id);
    out.blocks(details, 4);
  }
}

/** With several files, a comment names each one. */
function planText({ files }: MarkdownPlan): string {
  if (files.length === 1) return files[0]?.text ?? '';
  return files.map(({ name, text }) => `<!-- ${name} -->\n\n${text.replace(/\n?$/, '\n')}`).join('\n');
}

/** The report as Markdown, with the same content as its page. A Markdown plan is its own text. */
export function markdownCopy(report: Report, translation?: Translation): string {
  if (report.markdown) return planText(report.markdown);
  const { masthead, questions, directions, sections } = outlineOf(report);
  const out = new MarkdownWriter(
    labelLanguage(translation?.lang ?? languagesOf(report.record).reading),
    translation?.texts,
  );
  out.paragraph([`<!-- ${GENERATOR_MARK} -->`]);
  writeMasthead(out, masthead);
  writeQuestions(out, questions);
  const numbered = [
    ...section('directions', fieldNames.rankedOptions, optionColumns(directions)),
    ...sections,
  ];
  for (const [index, { title, blocks }] of numbered.entries()) {
    out.heading(2, `${index + 2}. ${out.words(title)}`);
    out.blocks(blocks, 3);
  }
  return out.toString();
}
