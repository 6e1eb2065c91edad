import type { Answers } from '../../generated/answers.js';
import { draftLabels } from '../../labels/drafts.js';
import type { Label } from '../../labels/label.js';
import type { Answer, DecisionKey, Decisions } from '../../sidecar/sidecar.js';
import { fieldsOf, type DraftEntry, type FieldEdits } from '../draft/draft.js';
import type { DecisionModel, ResponseModel } from '../model.js';
import { DECISION, type ReportProblem } from '../problem.js';

export type AnyFields = Record<string, unknown>;

/**
 * `text` is typed: two texts that meet in one field are joined, so that neither is lost. `choice` is picked.
 * `context` is recorded by the page, and is nothing that the person gave.
 */
export type FieldRole = 'text' | 'choice' | 'context';

/** A form control's new state. An empty value clears the control; only a checkbox can be off. */
export interface ControlChange {
  control: string;
  value: string;
  isOn: boolean;
}

/** One line of a summary, left out when it has no text. */
export type SummaryLine = [name: Label, text: string | Label | undefined];

/** One kind of thing that a person can enter. A `subject` is a question's id, `decision`, or a note's id. */
export interface InputKind<Fields = AnyFields> {
  /** What a draft entry of this kind holds. These names are stored, so renaming one needs a migration. */
  fields: Record<keyof Fields, FieldRole>;
  /** Whether the person has entered anything. */
  hasContent(fields: Partial<Fields>): boolean;
  /** Whether this report can export anything on the subject. */
  takes(model: ResponseModel, subject: string): boolean;
  /** The id of the element in which the subject is edited. */
  anchor(subject: string): string;
  name(subject: string): Label;
  /** The entry in words, for a held card. */
  describe(fields: Partial<Fields>): SummaryLine[];
  /** Matches fields that were given elsewhere to this version of the report. */
  refit?(model: ResponseModel, subject: string, fields: Partial<Fields>): FieldEdits<Fields>;
  /** What follows from a control's change. Without a result, the field of the control's name takes its value. */
  setControl?(
    model: ResponseModel,
    subject: string,
    fields: Partial<Fields>,
    change: ControlChange,
  ): FieldEdits<Fields> | undefined;
}

/** A kind that fills the sidecar's one decision block. */
export interface DecisionKind<
  Key extends DecisionKey = DecisionKey,
  Fields = AnyFields,
> extends InputKind<Fields> {
  /** The text that the notes follow in a sidecar. */
  notesField: keyof Fields & string;
  /** The fields as an answers file has them. `notedRows` are the rows that the notes are about. */
  toGiven(fields: Partial<Fields>, model: ModelOf<Key>, notedRows: string[]): Answers[Key];
  /** The block; nothing if no decision was made. `answers` are the blocks that go with it. */
  validate(
    given: NonNullable<Answers[Key]>,
    model: ModelOf<Key>,
    reportProblem: ReportProblem,
    answers: readonly Answer[],
  ): Decisions[Key];
  fromBlock(block: NonNullable<Decisions[Key]>): Partial<Fields>;
}

type ModelOf<Key extends DecisionKey> = Extract<DecisionModel, { key: Key }>;

/** The fields of this kind that an entry holds. */
export function inputOf<Fields>(kind: InputKind<Fields>, entry: DraftEntry | undefined): Partial<Fields> {
  const own = Object.entries(fieldsOf(entry)).filter(([field]) => field in kind.fields);
  return Object.fromEntries(own) as Partial<Fields>;
}

export function hasAny(...values: unknown[]): boolean {
  return values.some((value) => (typeof value === 'string' ? value.trim() : value));
}

/** What the three decisions have in common. */
export const decisionBasics: Omit<InputKind, 'fields' | 'describe' | 'refit' | 'setControl'> = {
  hasContent: (fields) => hasAny(...Object.values(fields)),
  takes: (model) => model.decision !== undefined,
  anchor: () => DECISION,
  name: () => draftLabels.decision,
};
