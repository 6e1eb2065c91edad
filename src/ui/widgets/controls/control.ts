import { problemLabels } from '../../../core/labels/export.js';
import type { Problem } from '../../../core/response/problem.js';
import { derive } from '../../store/derive.js';
import { usePage, useSession, useTranslate, type Translate } from '../../store/hooks.js';

/** One input of a form: a field of a question's answer, of the decision, or of a note. */
export interface Control {
  subject: string;
  field: string;
}

/** Serves as the control's `name`, and as the `id` that a refusal leads to. */
export function controlId({ subject, field }: Control): string {
  return `field.${subject}.${field}`;
}

export function controlOf(name: string): Control | undefined {
  const [prefix, subject, field] = name.split('.');
  return prefix === 'field' && subject && field ? { subject, field } : undefined;
}

export function describeProblem({ code, reason }: Pick<Problem, 'code' | 'reason'>, t: Translate): string {
  return code === 'invalid' ? reason : t(problemLabels[code]);
}

/** What is wrong with the control. Nobody is scolded while still typing: only after a refused export. */
export function useProblem({ subject, field }: Control): string | undefined {
  const { model } = useSession();
  const t = useTranslate();
  return usePage(({ outcome, draft }) => {
    if (outcome.kind !== 'refused') return undefined;
    const problem = derive(model, draft).problems.find(
      (found) => found.subject === subject && found.field === field,
    );
    return problem && describeProblem(problem, t);
  });
}
