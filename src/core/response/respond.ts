import { validate } from '../generated/answers.validate.js';
import { fault, refuse, warning, type Issue, type Origin, type Result } from '../json/issue.js';
import { checkSchema } from '../json/schema-issues.js';
import { serializeSidecar } from '../sidecar/serialize.js';
import type { Sidecar } from '../sidecar/sidecar.js';
import { fitOf, frontmatterOf } from './frontmatter.js';
import type { ResponseModel } from './model.js';
import { validateResponse } from './validate.js';

export interface Response {
  sidecar: Sidecar;
  text: string;
  warnings: Issue[];
}

/** The Export button for answers from outside the page, such as a parsed answers file. */
export function respond(
  model: ResponseModel,
  answers: unknown,
  createdAt: Date,
  origin: Origin = { owner: 'user', artifactPath: 'answers' },
): Result<Response> {
  const given = checkSchema(validate, answers, origin);
  if (!given.ok) return given;

  const fit = given.value.frontmatter && fitOf(given.value.frontmatter, model);
  if (fit && fit.kind !== 'current') {
    const advice =
      fit.kind === 'other-version'
        ? '; check them against it, then remove "frontmatter" to confirm them'
        : '';
    return refuse(origin, `frontmatter.${fit.key}`, fit.reason + advice);
  }

  const { body, problems, warnings } = validateResponse(model, given.value);
  if (problems.length)
    return { ok: false, issues: problems.map(({ fieldPath, reason }) => fault(origin, fieldPath, reason)) };
  const sidecar = { frontmatter: frontmatterOf(model, createdAt), ...body };
  return {
    ok: true,
    value: {
      sidecar,
      text: serializeSidecar(sidecar),
      warnings: warnings.map(({ fieldPath, reason }) => warning(origin, fieldPath, reason)),
    },
  };
}
