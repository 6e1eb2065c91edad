// An id alone says nothing about what was asked, so every answer is bound to the row that the person saw.
import { dispositionOf, letsWorkProceed } from '../report/dispositions.js';
import { questionsOf, type Clarification } from '../report/record.js';
import type { Report } from '../report/report.js';
import { fitOf } from '../response/frontmatter.js';
import { wordingOf } from '../response/model.js';
import type { Answer, Sidecar } from '../sidecar/sidecar.js';
import { meaningOf } from './subject.js';

export interface ResponseSource {
  sidecar: Sidecar;
  /** For messages. */
  path?: string;
  /** The version that the sidecar names by hash, if that is not the report itself. */
  answeredVersion?: Report;
  /** The answered questions of that version, where nothing else of it was kept. They are only for showing. */
  shownQuestions?: Clarification[];
}

export interface BoundAnswer {
  answer: Answer;
  /** As the person saw it. Absent when that version of the report is not known. */
  question?: Clarification;
  /** The report still asks exactly that question. */
  isSameQuestion: boolean;
}

/** The version of the report that the person was shown, if it is at hand. */
export function shownVersionOf(
  report: Report,
  { sidecar, answeredVersion }: ResponseSource,
): Report | undefined {
  return [report, answeredVersion].find(
    (version) => version && fitOf(sidecar.frontmatter, version).kind === 'current',
  );
}

export const byId = <T extends { id: string }>(rows: readonly T[]): Map<string, T> =>
  new Map(rows.map((row) => [row.id, row]));

/** Each answer of a sidecar, with the question that it answers. */
export function bindAnswers(report: Report, source: ResponseSource): BoundAnswer[] {
  const version = shownVersionOf(report, source);
  const shown = byId(version ? questionsOf(version.record) : (source.shownQuestions ?? []));
  const asked = byId(questionsOf(report.record));
  return source.sidecar.answers.map((answer) => {
    const question = shown.get(answer.id);
    const now = asked.get(answer.id);
    const isSameQuestion =
      !!question && !!now && (question === now || meaningOf(question) === meaningOf(now));
    return { answer, question, isSameQuestion };
  });
}

/** The wording that the person saw, by id, of each answered question that the report has changed since. */
export function changedWordingOf(
  report: Report,
  { sidecar, ...source }: Partial<ResponseSource>,
): Record<string, string> {
  const bound = sidecar ? bindAnswers(report, { ...source, sidecar }) : [];
  return Object.fromEntries(
    bound.flatMap(({ question, isSameQuestion }) =>
      question && !isSameQuestion ? [[question.id, wordingOf(question)]] : [],
    ),
  );
}

/** The answer that a row of a record or a ledger holds itself. */
export function recordedAnswerOf(row: Clarification): Answer | undefined {
  const { id, kind, userInput, userRationale } = row;
  const disposition = dispositionOf(row);
  if (!userInput?.trim() && letsWorkProceed(disposition)) return undefined;
  const rationale = typeof userRationale === 'string' ? userRationale : '';
  return { id, kind, disposition, value: userInput ?? '', rationale };
}

export function isSameAnswer(one: Answer | undefined, other: Answer | undefined): boolean {
  return one?.value === other?.value && one?.disposition === other?.disposition;
}

/**
 * The person's latest word on a question that was `shown` to them, and that is `now` this row. The answer that
 * they exported is later than what the row held then. What the lead has recorded since then carries no time, so
 * it counts only if it stops the work.
 */
export function latestAnswerOf(
  shown: Clarification,
  now: Clarification,
  exported?: Answer,
): Answer | undefined {
  if (exported && !letsWorkProceed(exported.disposition)) return exported;
  const recorded = recordedAnswerOf(now);
  const isNewRefusal =
    recorded && !letsWorkProceed(recorded.disposition) && !isSameAnswer(recorded, recordedAnswerOf(shown));
  return isNewRefusal ? recorded : exported;
}
