import type { GivenAnswer } from '../generated/answers.js';
import type { Answer } from '../sidecar/sidecar.js';
import { asInline, asQuoted } from '../sidecar/text.js';
import type { QuestionModel } from './model.js';
import type { ReportProblem } from './problem.js';

export function isUntouched({ option, value, rationale, disposition = 'answer' }: GivenAnswer): boolean {
  return option === undefined && !asQuoted(value) && !asInline(rationale) && disposition === 'answer';
}

/** The block for one question; nothing if the question is untouched or the answer is refused. */
export function validateAnswer(
  question: QuestionModel,
  given: GivenAnswer,
  reportProblem: ReportProblem,
): Answer | undefined {
  if (isUntouched(given)) return undefined;
  const { id, kind, options, barred } = question;

  const option = given.option === undefined ? undefined : options[given.option - 1];
  if (given.option !== undefined && !option) {
    const has = options.length ? `options 1 to ${options.length}` : 'no options; give a value';
    return reportProblem('invalid', 'option', `is ${given.option}, but ${id} has ${has}`);
  }
  if (option && asQuoted(given.value)) {
    return reportProblem(
      'invalid',
      'value',
      `${id} has both an option and a value; give one, or make the text its rationale`,
    );
  }
  if (option && given.disposition && given.disposition !== option.disposition) {
    return reportProblem(
      'invalid',
      'disposition',
      `option ${given.option} of ${id} has its own disposition, ${option.disposition}`,
    );
  }

  const disposition = option?.disposition ?? given.disposition ?? 'answer';
  const value = asQuoted(option?.answer ?? given.value);
  if (barred.includes(disposition)) {
    return reportProblem(
      'barred',
      option ? 'option' : 'disposition',
      `the classification of ${id} bars ${disposition}`,
    );
  }
  if (!value && disposition !== 'reframe') {
    const has = disposition === 'answer' ? 'a rationale' : `the disposition ${disposition}`;
    return reportProblem('no-value', 'value', `${id} has ${has}, but no value`);
  }
  return { id, kind: asInline(kind), disposition, value, rationale: asInline(given.rationale) };
}
