import { countLabels } from '../../core/labels/document.js';
import { fieldNames } from '../../core/labels/field-names.js';
import type { Label } from '../../core/labels/label.js';
import { type Block, type Card, contentsOf, type RowMark } from '../../core/outline/block.js';
import type { Outline } from '../../core/outline/outline.js';
import { citationsOf } from '../../core/report/citations.js';
import { isQuestionId } from '../../core/report/ids.js';
import { childOf, textOf } from '../../core/json/json-value.js';
import type { ReportRecord } from '../../core/report/record.js';
import { rowsOf } from '../../core/report/rows.js';

/** Somewhere on the page that a link can lead. */
export interface Place {
  id: string;
  /** A row goes by its id alone. */
  label?: Label;
}

export interface Links {
  /** The row that an id links to. */
  resolve: (id: string) => string | undefined;
  /** The same, in words that an earlier run wrote. */
  resolveEarlier: (id: string) => string | undefined;
  /** The row's element id. An id that is used twice belongs to the question or direction, else to the first row. */
  anchorOf: (row: RowMark | undefined) => string | undefined;
  /** The card of each stage, by its number. */
  stages: ReadonlyMap<string, Card>;
  citers: (id: string) => Place[];
  /** The earlier run's page, for a question that only that run holds. */
  earlier: (id: string) => string | undefined;
}

export const VERDICT_ID = 'verdict';

export function stageId(stage: string): string {
  return `stage-${stage}`;
}

/** Rows before sections, and S-2 before S-10, whatever the order of the file's keys. */
function byId(one: Place, other: Place): number {
  if (one.id[0] === other.id[0] && one.id.length !== other.id.length) return one.id.length - other.id.length;
  return one.id < other.id ? -1 : 1;
}

export function linksOf(
  record: ReportRecord,
  outline: Outline,
  previousPage?: (recordPath: string) => string | undefined,
): Links {
  const rows = rowsOf(record);
  const citations = citationsOf(record);
  const stages = new Map<string, Card>();
  // A field outside any row is known by the stage or section that shows it.
  const places = new Map<string, Place | undefined>();
  for (const list of citations.values())
    for (const { path, rowId } of list) if (!rowId) places.set(path, undefined);

  function visit(block: Block, around: Place): void {
    let place = around;
    if (block.kind === 'text' && places.has(block.path)) places.set(block.path, place);
    if (block.kind === 'card' && block.stage && !stages.has(block.stage.text)) {
      stages.set(block.stage.text, block);
      place = { id: stageId(block.stage.text), label: countLabels.stage(block.stage.text) };
    }
    for (const inner of contentsOf(block)) visit(inner, place);
  }
  const { verdict, next } = outline.masthead;
  for (const block of verdict.blocks.concat(next.rationale ?? []))
    visit(block, { id: VERDICT_ID, label: fieldNames.verdictToken });
  for (const { id, title, blocks } of outline.sections)
    for (const block of blocks) visit(block, { id, label: title });

  const choices = [...outline.directions.flatMap(({ row }) => row ?? []), ...outline.questions];
  const asked = new Map(choices.map(({ id, path }) => [id, path]));
  const carryIn = textOf(childOf(record.clarificationCarryIn, 'sourceFile'));
  const earlierPage = carryIn ? previousPage?.(carryIn) : undefined;
  return {
    resolve: rows.resolve,
    resolveEarlier: rows.resolveEarlier,
    anchorOf: (row) =>
      row && (asked.get(row.id) ?? rows.byId.get(row.id)?.path) === row.path ? row.id : undefined,
    stages,
    citers(id) {
      const citers = new Map<string, Place>();
      for (const { path, rowId } of citations.get(id) ?? []) {
        const place = rowId ? { id: rowId } : places.get(path);
        if (place) citers.set(place.id, place);
      }
      return [...citers.values()].sort(byId);
    },
    earlier: (id) => (earlierPage && isQuestionId(id) ? `${earlierPage}#${id}` : undefined),
  };
}
