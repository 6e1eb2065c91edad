// The ledger takes single answers, which outlive a change to the rest of the plan if their own question stays the same.
import { refuse, type Result } from '../../../core/json/issue.js';
import { byId, latestAnswerOf, shownVersionOf } from '../../../core/judge/bound-answers.js';
import { consumeResponse } from '../../../core/judge/judge.js';
import { meaningOf } from '../../../core/judge/subject.js';
import { questionsOf, type Clarification } from '../../../core/report/record.js';
import type { Report } from '../../../core/report/report.js';
import { userOrigin } from '../../../core/response/read-sidecar.js';
import type { Answer } from '../../../core/sidecar/sidecar.js';
import { findResponse } from '../../files/find-response.js';
import { readReport } from '../../files/read-report.js';
import { recordsUnder } from './task-files.js';
import { currentQuestionsOf } from './unpublished.js';

/** The person's latest word on one question of a report. */
export interface GivenAnswer {
  answer: Answer;
  /** As the person saw it. */
  question: Clarification;
  report: Report;
  sidecarPath: string;
  createdAt: number;
}

export function refuseUnknownVersion(sidecarPath: string, sha256?: string): Result<never> {
  const cause = sha256 ? 'is not the hash of any record of this task' : 'is missing';
  const reason = `${cause}, so what these answers answer is not known; load the sidecar into its report's page, confirm it and export again`;
  return refuse(userOrigin(sidecarPath), 'source-data-sha256', reason);
}

/** The answers in the newest response to a report, or only those to `ids`. */
export function givenAnswersTo(
  report: Report,
  ids?: readonly string[],
  named?: string,
): Result<GivenAnswer[]> {
  const { path, sidecar, answeredVersion, issues } = findResponse(report, named);
  if (path === undefined) return { ok: true, value: [] };
  if (!sidecar) return { ok: false, issues };
  const isWanted = ({ id }: Answer): boolean => ids?.includes(id) ?? true;
  if (!sidecar.answers.some(isWanted)) return { ok: true, value: [] };

  const shown = shownVersionOf(report, { sidecar, answeredVersion });
  if (!shown) return refuseUnknownVersion(path, sidecar.frontmatter['source-data-sha256']);
  const response = consumeResponse(shown, { sidecar, path });
  if (response.issues.length > 0) return { ok: false, issues: response.issues };

  const exported = byId([...response.answered, ...response.reframed].filter(isWanted));
  const rows = byId(currentQuestionsOf(report));
  const createdAt = Date.parse(sidecar.frontmatter['created-at']);
  const value = questionsOf(shown.record).flatMap((question) => {
    const given = exported.get(question.id);
    if (!given) return [];
    const now = rows.get(question.id);
    const isSame = now && meaningOf(now) === meaningOf(question);
    const answer = (isSame && latestAnswerOf(question, now, given)) || given;
    return { answer, question, report, sidecarPath: path, createdAt };
  });
  return { ok: true, value };
}

/** The answer that was given last. Within one second, it is that of the later run. */
export function latestOf(given: readonly GivenAnswer[]): GivenAnswer | undefined {
  return given
    .toSorted((a, b) => a.createdAt - b.createdAt || Number(a.report.seq) - Number(b.report.seq))
    .at(-1);
}

/** The records in these folders of a task that open. */
export function reportsUnder(...folders: string[]): Report[] {
  return [...new Set([...new Set(folders)].flatMap(recordsUnder))]
    .map(readReport)
    .flatMap((report) => (report.ok ? report.value : []));
}
