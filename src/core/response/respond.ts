import { validate } from '../generated/answers.validate.js';
import { fault, refuse, warning, type Issue, type Origin, type Result } from '../json/issue.js';
import { isObject } from '../json/json-value.js';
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

/** Programs often write `null` for a key that they have nothing for. No object of an answers file lies deeper than this. */
function withoutNulls(value: unknown, depth = 3): unknown {
  if (!depth) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  if (!isObject(value)) return value;
  const given = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(given.map(([key, child]) => [key, withoutNulls(child, depth - 1)]));
}

/** The Export button for answers from outside the page, such as a parsed answers file. */
export function respond(
  model: ResponseModel,
  answers: unknown,
  createdAt: Date,
  origin: Origin = { owner: 'user', artifactPath: 'answers' },
): Result<Response> {
  const given = checkSchema(validate, withoutNulls(answers), origin);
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
