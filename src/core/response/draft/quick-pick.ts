import type { AnswerFields } from '../kinds/answer.js';
import type { QuestionModel } from '../model.js';

export interface AfterQuickPick {
  value: string;
  /** Text that had to leave the box, and must be kept. */
  displaced?: string;
}

/** The quick pick that stands in the answer box, word for word. */
export function quickPickIn({ quickPicks }: QuestionModel, text: string): string | undefined {
  return quickPicks.find((pick) => text.includes(pick));
}

/**
 * The answer box after a press on `pick`. It never holds two picks: an earlier one gives way, and the person's own
 * words stay. An earlier pick that has been edited cannot be told from those words, so all of the text gives way.
 */
export function pressQuickPick(
  question: QuestionModel,
  { value = '', quickPick }: Partial<AnswerFields>,
  pick: string,
): AfterQuickPick {
  const earlier = quickPickIn(question, value);
  if (earlier) return { value: value.replace(earlier, () => (earlier === pick ? '' : pick)).trimStart() };
  if (!value.trim()) return { value: pick };
  const isEditedPick = quickPick !== undefined || /^\s*\([a-z]\)/i.test(value);
  return isEditedPick ? { value: pick, displaced: value } : { value: `${pick}\n${value}` };
}
