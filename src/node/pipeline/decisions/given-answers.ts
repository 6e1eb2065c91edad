import { fault, hasError, type Issue, type Result } from '../../../core/json/issue.js';
import type { Report } from '../../../core/report/load.js';
import { questionsOf, type Clarification } from '../../../core/report/record.js';
import { checkSidecar } from '../../../core/judge/check-sidecar.js';
import { fitOf } from '../../../core/response/frontmatter.js';
import { responseModelOf } from '../../../core/response/model.js';
import { userOrigin } from '../../../core/response/read-sidecar.js';
import { validateResponse } from '../../../core/response/validate.js';
import { readSidecar } from '../../files/sidecar-file.js';
import type { Answer, Sidecar } from '../../../core/sidecar/sidecar.js';
import { versionNamedBy } from './read-response.js';

/** One block of a sidecar, with the question as the person saw it. */
export interface GivenAnswer {
  answer: Answer;
  question: Clarification;
  report: Report;
  sidecarPath: string;
}

const orderOf = ({ frontmatter }: Sidecar): [number, number] => [
  Date.parse(frontmatter['created-at']),
  Number(frontmatter.seq),
];

function answersIn(sidecar: Sidecar, path: string, reports: readonly Report[]): Result<GivenAnswer[]> {
  for (const report of reports) {
    const version =
      fitOf(sidecar.frontmatter, report).kind !== 'other-run' && versionNamedBy(sidecar, report);
    if (!version) continue;
    const model = responseModelOf(version);
    const issues = checkSidecar(sidecar, model, path);
    if (hasError(issues)) return { ok: false, issues };
    const answers = new Map(
      validateResponse(model, sidecar).body.answers.map((answer) => [answer.id, answer]),
    );
    const value = questionsOf(version.record).flatMap((question) => {
      const answer = answers.get(question.id);
      return answer ? { answer, question, report, sidecarPath: path } : [];
    });
    return { ok: true, value };
  }
  const key = 'source-data-sha256';
  const cause = sidecar.frontmatter[key] ? 'is not the hash of any record of this task' : 'is missing';
  const reason = `${cause}, so what these answers answer is not known; load the sidecar into its report's page, confirm it and export again`;
  return { ok: false, issues: [fault(userOrigin(path), key, reason)] };
}

/** The answers of the sidecars that `matters` picks, oldest first. One that cannot be read might matter. */
export function readGivenAnswers(
  paths: readonly string[],
  reports: readonly Report[],
  matters: (sidecar: Sidecar) => boolean,
): Result<GivenAnswer[]> {
  const issues: Issue[] = [];
  const sidecars = paths.flatMap((path) => {
    const sidecar = readSidecar(path);
    if (!sidecar.ok) issues.push(...sidecar.issues);
    return sidecar.ok && matters(sidecar.value)
      ? { path, sidecar: sidecar.value, order: orderOf(sidecar.value) }
      : [];
  });
  sidecars.sort(({ order: a }, { order: b }) => a[0] - b[0] || a[1] - b[1]);
  const value = sidecars.flatMap(({ path, sidecar }) => {
    const answers = answersIn(sidecar, path, reports);
    if (!answers.ok) issues.push(...answers.issues);
    return answers.ok ? answers.value : [];
  });
  return issues.length > 0 ? { ok: false, issues } : { ok: true, value };
}
