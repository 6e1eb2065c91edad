import type { Answers } from '../generated/answers.js';
import { describeGate, evaluateGate, type Gate } from '../report/gate.js';
import { quoteValue } from '../json/issue.js';
import { isClosed } from '../report/questions.js';
import { DECISION_FORMATS } from '../sidecar/format.js';
import type { Answer, SidecarBody } from '../sidecar/sidecar.js';
import type { ResponseModel } from './model.js';
import { complainer, DECISION, type Problem } from './problem.js';
import { isUntouched, settleAnswer } from './validate-answer.js';
import { settleDecision } from './validate-decision.js';

export interface Settled {
  /** What is sound so far. It may be exported only when there is no problem. */
  body: SidecarBody;
  problems: Problem[];
  warnings: Problem[];
  /** On a plan: the gate, with these answers in place of the rows' own. */
  gate?: Gate;
}

function settleAnswers(
  model: ResponseModel,
  given: Answers,
  problems: Problem[],
  warnings: Problem[],
): Answer[] {
  const questions = new Map(model.questions.map((question) => [question.id, question]));
  const settled = new Map<string, Answer | undefined>();
  for (const [index, answer] of (given.answers ?? []).entries()) {
    const { id } = answer;
    const question = questions.get(id);
    const complain = complainer(problems, id, `answers[${index}]`);
    if (!question) complain('misfit', 'id', `the report has no question ${quoteValue(id)}`);
    else if (settled.has(id)) complain('misfit', 'id', `${id} is answered twice`);
    else if (!isClosed(question)) settled.set(id, settleAnswer(question, answer, complain));
    else {
      settled.set(id, undefined);
      const warn = complainer(warnings, id, `answers[${index}]`);
      if (!isUntouched(answer)) warn('misfit', '', `${id} is ${question.status}, so its answer is left out`);
    }
  }
  return model.questions.flatMap(({ id }) => settled.get(id) ?? []);
}

/** The rules of export: turns what a person gave into blocks, or says why not. The page, the server and the command all use it. */
export function settle(model: ResponseModel, given: Answers): Settled {
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const { decision } = model;
  const answers = settleAnswers(model, given, problems, warnings);

  for (const { key, heading } of DECISION_FORMATS) {
    if (!given[key] || key === decision?.key) continue;
    complainer(problems, DECISION, key)('misfit', '', `this report takes no ${heading.toLowerCase()}`);
  }
  const decided = decision && settleDecision(decision, given, complainer(problems, DECISION, decision.key));
  const body = { answers, ...decided };

  const gate = decision?.key === 'planDecision' ? evaluateGate(decision.gate, answers) : undefined;
  if (gate && !gate.open && body.planDecision?.status === 'approved') {
    const reason = `the approval is recorded, but the plan stays blocked: ${describeGate(gate)}`;
    complainer(warnings, DECISION, 'planDecision')('misfit', '', reason);
  }
  return { body, problems, warnings, gate };
}
