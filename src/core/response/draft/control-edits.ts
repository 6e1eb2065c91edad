import type { ResponseModel } from '../model.js';
import type { FieldEdits } from './draft.js';
import { questionOf } from './entries.js';

/** What follows from setting one control of a form to `value`. An empty value clears it. */
export function controlEdits(
  model: ResponseModel,
  subject: string,
  field: string,
  value: string,
): FieldEdits {
  switch (field) {
    case 'value':
      return value.trim() ? { value, pick: null } : { value };
    case 'option': {
      const option = questionOf(model, subject)?.options[Number(value) - 1];
      return { pick: option ? { ...option, option: Number(value) } : null };
    }
    case 'implementationOption': {
      const candidates = model.decision?.key === 'planDecision' ? model.decision.candidates : [];
      return { implementationOption: candidates[Number(value) - 1] ?? null };
    }
    case 'optionId': {
      const options = model.decision?.key === 'directionSelection' ? model.decision.options : [];
      return { direction: options.find(({ id }) => id === value) ?? null, confirmedId: null };
    }
    case 'confirmed':
      return { confirmedId: value };
    default:
      return { [field]: value };
  }
}

/** The answer box after a quick pick: another quick pick gives way, and the person's own words stay. */
export function withQuickPick(text: string, pick: string, picks: readonly string[]): string {
  const earlier = picks.find((other) => text.startsWith(other));
  if (earlier) return pick + text.slice(earlier.length);
  return text.trim() ? `${pick}\n${text}` : pick;
}
