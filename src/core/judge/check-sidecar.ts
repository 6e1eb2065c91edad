import { fault, warning, type Issue } from '../json/issue.js';
import type { Sidecar } from '../sidecar/sidecar.js';
import { fitOf } from '../response/frontmatter.js';
import type { ResponseModel } from '../response/model.js';
import { userOrigin } from '../response/read-sidecar.js';
import { validateResponse } from '../response/validate.js';

/** Whether a sidecar answers this report, by the same rules that an export follows. */
export function checkSidecar(sidecar: Sidecar, model: ResponseModel, path: string): Issue[] {
  const origin = userOrigin(path);
  const fit = fitOf(sidecar.frontmatter, model);
  if (fit.kind === 'other-run') return [fault(origin, fit.key, fit.reason)];
  if (fit.kind === 'other-version') return [warning(origin, fit.key, fit.reason)];
  const { problems, warnings } = validateResponse(model, sidecar);
  return [
    ...problems.map(({ fieldPath, reason }) => fault(origin, fieldPath, reason)),
    ...warnings.map(({ fieldPath, reason }) => warning(origin, fieldPath, reason)),
  ];
}
