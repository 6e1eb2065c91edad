import type { Answers } from '../generated/answers.js';
import { describeGate, evaluateGate, type Gate } from '../report/gate.js';
import { quoteValue } from '../json/issue.js';
import { isClosed } from '../report/questions.js';
import { DECISION_FORMATS } from '../sidecar/format.js';
import type { Answer, SidecarBody } from '../sidecar/sidecar.js';
import { isUntouched, validateAnswer } from './kinds/answer.js';
import { decisionKindOf } from './kinds/table.js';
import type { ResponseModel } from './model.js';
import { problemReporter, DECISION, type Problem } from './problem.js';

export interface Validated {
  /** What is sound so far. It may be exported only when there is no problem. */
  body: SidecarBody;
  problems: Problem[];
  warnings: Problem[];
  /** On a plan: the gate, with these answers in place of the rows' own. */
  gate?: Gate;
}

function validateAnswers(
  model: ResponseModel,
  given: Answers,
  problems: Problem[],
  warnings: Problem[],
): Answer[] {
  const questions = new Map(model.questions.map((question) => [question.id, question]));
  const validated = new Map<string, Answer | undefined>();
  for (const [index, answer] of (given.answers ?? []).entries()) {
    const { id } = answer;
    const question = questions.get(id);
    const reportProblem = problemReporter(problems, id, `answers[${index}]`);
    if (!question) reportProblem('invalid', 'id', `the report has no question ${quoteValue(id)}`);
    else if (validated.has(id)) reportProblem('invalid', 'id', `${id} is answered twice`);
    else if (!isClosed(question)) validated.set(id, validateAnswer(question, answer, reportProblem));
    else {
      validated.set(id, undefined);
      const warn = problemReporter(warnings, id, `answers[${index}]`);
      if (!isUntouched(answer)) warn('invalid', '', `${id} is ${question.status}, so its answer is left out`);
    }
  }
  return model.questions.flatMap(({ id }) => validated.get(id) ?? []);
}

/** The rules of export: turns what a person gave into blocks, or says why not. The page, the server and the command all use it. */
export function validateResponse(model: ResponseModel, given: Answers): Validated {
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const { decision } = model;
  const answers = validateAnswers(model, given, problems, warnings);

  for (const { key, heading } of DECISION_FORMATS) {
    if (!given[key] || key === decision?.key) continue;
    problemReporter(problems, DECISION, key)('invalid', '', `this report takes no ${heading.toLowerCase()}`);
  }
  const body: SidecarBody = { answers };
  if (decision) {
    const reportProblem = problemReporter(problems, DECISION, decision.key);
    const block = decisionKindOf(decision).validate(
      given[decision.key] ?? {},
      decision,
      reportProblem,
      answers,
    );
    Object.assign(body, { [decision.key]: block });
  }

  const gate = decision?.key === 'planDecision' ? evaluateGate(decision.gate, answers) : undefined;
  if (gate && !gate.open && body.planDecision?.status === 'approved') {
    const reason = `the approval is recorded, but the plan stays blocked: ${describeGate(gate)}`;
    problemReporter(warnings, DECISION, 'planDecision')('invalid', '', reason);
  }
  return { body, problems, warnings, gate };
}
