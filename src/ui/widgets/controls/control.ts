import { createContext, use } from 'react';
import { problemLabels } from '../../../core/labels/export.js';
import type { Problem } from '../../../core/response/problem.js';
import { derive } from '../../store/derive.js';
import { usePage, useSession, useTranslate, type Translate } from '../../store/hooks.js';

/** One input of a form: a field of a question's answer, of the decision, or of a note. */
export interface Control {
  subject: string;
  field: string;
}

/** True inside the toolbar's panel. That shows the decision's form a second time, without the report's prose. */
export const InPanel = createContext(false);

/** Serves as the control's `name`, and as the `id` that a refusal leads to. */
export function controlId({ subject, field }: Control, isInPanel = false): string {
  return `${isInPanel ? 'panel' : 'field'}.${subject}.${field}`;
}

export function useControlId(control: Control): string {
  return controlId(control, use(InPanel));
}

export function controlOf(name: string): Control | undefined {
  const [prefix, subject, field] = name.split('.');
  return prefix === 'field' && subject && field ? { subject, field } : undefined;
}

export function describeProblem({ code, reason }: Pick<Problem, 'code' | 'reason'>, t: Translate): string {
  return code === 'invalid' ? reason : t(problemLabels[code]);
}

/** What is wrong with the control. It is said only after a refused export, and not while a form is first filled in. */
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
