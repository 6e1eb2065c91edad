import type { GivenAnswer } from '../../generated/answers.js';
import { dispositionLabels } from '../../labels/dispositions.js';
import { draftLabels } from '../../labels/drafts.js';
import { answerLabels } from '../../labels/forms.js';
import type { Disposition } from '../../report/dispositions.js';
import { isClosed } from '../../report/questions.js';
import type { Answer } from '../../sidecar/sidecar.js';
import { asInline, asQuoted } from '../../sidecar/text.js';
import { joinTexts, type FieldEdits } from '../draft/draft.js';
import type { OptionModel, QuestionModel } from '../model.js';
import { questionOf } from '../question-index.js';
import type { ReportProblem } from '../problem.js';
import { hasAny, type ControlChange, type InputKind } from './kind.js';

/** `option` counts from 1. The text is kept too, so that it can be shown after the question has changed. */
type PickedOption = OptionModel & { option: number };

export type AnswerFields = {
  value: string;
  rationale: string;
  /** Of the person's own words. An option brings its own. */
  disposition: Disposition;
  pick: PickedOption;
  /** In place of `pick`, on a question that takes several. */
  picks: PickedOption[];
  /** The quick pick that was last put into `value`. */
  quickPick: string;
  /** The wording of the question that was answered. */
  asked: string;
};

const MOST_RESTRICTIVE_FIRST: Disposition[] = [
  'reject',
  'request-revision',
  'reframe',
  'accept-risk',
  'select',
  'answer',
];

export function picksOf({ pick, picks = [] }: Partial<AnswerFields>): PickedOption[] {
  return pick ? [pick] : picks;
}

/** What one or several options say together: one a line, with the most restrictive of their dispositions. */
export function combinePicks(picks: readonly OptionModel[]): OptionModel | undefined {
  const disposition = MOST_RESTRICTIVE_FIRST.find((word) => picks.some((pick) => pick.disposition === word));
  const lines = picks.map(({ answer }) => (picks.length > 1 ? asInline(answer) : asQuoted(answer)));
  return disposition && { answer: lines.join('\n'), disposition };
}

function withPicks({ options, multiple }: QuestionModel, numbers: number[]): FieldEdits<AnswerFields> {
  const picks = options.flatMap((option, index) =>
    numbers.includes(index + 1) ? [{ ...option, option: index + 1 }] : [],
  );
  return multiple ? { picks } : { pick: picks[0] ?? null };
}

/** The numbers of the options that say exactly what `given` says; none if any of it is no option's text. */
function matchingOptions({ options, multiple }: QuestionModel, given: OptionModel): number[] {
  const isSame = (other?: OptionModel): boolean =>
    other?.disposition === given.disposition && asInline(other.answer) === asInline(given.answer);
  const single = options.findIndex(isSame);
  if (single !== -1) return [single + 1];
  const lines = given.answer.split('\n');
  const several = options.filter(({ answer }) => lines.includes(asInline(answer)));
  return multiple && isSame(combinePicks(several)) ? several.map((one) => options.indexOf(one) + 1) : [];
}

function controlEdits(
  question: QuestionModel,
  fields: Partial<AnswerFields>,
  { control, value, isOn }: ControlChange,
): FieldEdits<AnswerFields> {
  if (control === 'option') {
    const kept = question.multiple && value ? picksOf(fields).map(({ option }) => option) : [];
    const others = kept.filter((option) => option !== Number(value));
    return withPicks(question, isOn ? [...others, Number(value)] : others);
  }
  if (control === 'value' && !value.trim() && fields.quickPick) return { value, quickPick: null };
  return { [control]: value };
}

export const answerKind: InputKind<AnswerFields> = {
  fields: {
    value: 'text',
    rationale: 'text',
    disposition: 'choice',
    pick: 'choice',
    picks: 'choice',
    quickPick: 'context',
    asked: 'context',
  },
  hasContent: ({ value, rationale, pick, picks, disposition = 'answer' }) =>
    hasAny(value, rationale, pick, picks) || disposition !== 'answer',
  takes(model, id) {
    const question = questionOf(model, id);
    return question !== undefined && !isClosed(question);
  },
  anchor: (id) => id,
  name: (id) => ({ en: id, ko: id }),

  describe(fields) {
    const picked = combinePicks(picksOf(fields));
    const disposition = picked?.disposition ?? fields.disposition ?? 'answer';
    return [
      [draftLabels.asked, fields.asked],
      [picksOf(fields)[0]?.option ? draftLabels.picked : answerLabels.value, picked?.answer],
      [answerLabels.value, fields.value],
      [answerLabels.disposition, disposition === 'answer' ? undefined : dispositionLabels[disposition]],
      [answerLabels.rationale, fields.rationale],
    ];
  },

  /** A pick is matched by its text, never by its position. One that is no longer offered becomes the person's words. */
  refit(model, id, fields) {
    const question = questionOf(model, id);
    const picked = combinePicks(picksOf(fields));
    const unpicked = { ...fields, pick: null, picks: null, asked: question?.wording };
    if (!question || !picked) return unpicked;
    const numbers = matchingOptions(question, picked);
    if (numbers.length) return { ...unpicked, ...withPicks(question, numbers) };
    return { ...unpicked, value: joinTexts(picked.answer, fields.value), disposition: picked.disposition };
  },

  setControl(model, id, fields, change) {
    const question = questionOf(model, id);
    if (!question) return undefined;
    return { ...controlEdits(question, fields, change), ...(!fields.asked && { asked: question.wording }) };
  },
};

/** The fields as an answers file has them. Words beside a pick go with it, as its rationale. */
export function answerToGiven(id: string, fields: Partial<AnswerFields>): GivenAnswer {
  const { pick, picks, value, disposition, rationale } = fields;
  const option = pick?.option ?? picks?.map((one) => one.option);
  if (option === undefined) return { id, value, disposition, rationale };
  return { id, option, rationale: joinTexts(value, rationale) };
}

/** The value counts as a picked option until `refit` finds that the question has no such option. */
export function answerFromBlock({ value, disposition, rationale }: Answer): Partial<AnswerFields> {
  return value ? { pick: { answer: value, disposition, option: 0 }, rationale } : { disposition, rationale };
}

const optionNumbersOf = ({ option }: GivenAnswer): number[] =>
  [...new Set([option ?? []].flat())].sort((a, b) => a - b);

export function isUntouched(given: GivenAnswer): boolean {
  const { value, rationale, disposition } = given;
  const isPlain = (disposition ?? 'answer') === 'answer';
  return isPlain && !optionNumbersOf(given).length && !asQuoted(value) && !asInline(rationale);
}

/** Why the options given cannot stand: the key at fault, and the reason. */
function optionFault(
  { id, options, multiple }: QuestionModel,
  given: GivenAnswer,
  picked: OptionModel | undefined,
): [field: string, reason: string] | undefined {
  const numbers = optionNumbersOf(given);
  const unknown = numbers.find((number) => !options[number - 1]);
  if (unknown) {
    const has = options.length ? `options 1 to ${options.length}` : 'no options; give a value';
    return ['option', `is ${unknown}, but ${id} has ${has}`];
  }
  if (numbers.length > 1 && !multiple)
    return ['option', `lists ${numbers.length} options, but ${id} takes only one`];
  if (picked && asQuoted(given.value))
    return ['value', `${id} has both an option and a value; give one, or make the text its rationale`];
  if (picked && given.disposition && given.disposition !== picked.disposition)
    return [
      'disposition',
      `option ${numbers.join(', ')} of ${id} has its own disposition, ${picked.disposition}`,
    ];
  return undefined;
}

/** The block for one question; nothing if the question is untouched or the answer is refused. */
export function validateAnswer(
  question: QuestionModel,
  given: GivenAnswer,
  reportProblem: ReportProblem,
): Answer | undefined {
  if (isUntouched(given)) return undefined;
  const { id, kind, options, barred } = question;
  const picks = optionNumbersOf(given).flatMap((number) => options[number - 1] ?? []);
  const picked = combinePicks(picks);
  const fault = optionFault(question, given, picked);
  if (fault) return reportProblem('invalid', ...fault);

  const disposition = picked?.disposition ?? given.disposition ?? 'answer';
  const isUsed = (word: Disposition): boolean =>
    word === disposition || picks.some((pick) => pick.disposition === word);
  const forbidden = barred.find(isUsed);
  if (forbidden)
    return reportProblem(
      'barred',
      picked ? 'option' : 'disposition',
      `the classification of ${id} bars ${forbidden}`,
    );

  const value = asQuoted(picked?.answer ?? given.value);
  if (!value && disposition !== 'reframe') {
    const has = disposition === 'answer' ? 'a rationale' : `the disposition ${disposition}`;
    return reportProblem('no-value', 'value', `${id} has ${has}, but no value`);
  }
  return { id, kind: asInline(kind), disposition, value, rationale: asInline(given.rationale) };
}
