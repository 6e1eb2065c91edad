import { fieldsOf, isTypedField, joinTexts } from '../../core/response/draft/draft.js';
import { entryNameOf } from '../../core/response/draft/entries.js';
import { controlOf } from '../widgets/controls/control.js';
import { setControl } from '../store/edit.js';
import type { Session } from '../store/session.js';

type FormControl = HTMLTextAreaElement | HTMLInputElement | HTMLSelectElement;

/** The HTML is rendered blank, so whatever a sleeping widget holds was put there by the person. */
function usedControls(island: Element): FormControl[] {
  return [...island.querySelectorAll<FormControl>('textarea, select, input:checked')].filter((control) =>
    control instanceof HTMLSelectElement ? control.selectedIndex > 0 : control.value !== '',
  );
}

export function hasEarlyInput(island: Element): boolean {
  return usedControls(island).length > 0;
}

/** Copies into the draft what was entered before the widget woke; waking would wipe it. */
export function adoptEarlyInput(session: Session, island: Element): void {
  // Typing clears a pick. The order of the two is known only for a box that still has the focus: it came last.
  const rank = (control: FormControl): number =>
    control === document.activeElement ? 2 : Number(control.type === 'radio');
  for (const { name, value } of usedControls(island).sort((a, b) => rank(a) - rank(b))) {
    const control = controlOf(name);
    if (!control) continue;
    const { subject, field } = control;
    const stored = fieldsOf(session.store.getState().draft[entryNameOf(session.model, subject)]);
    setControl(session, subject, field, isTypedField(field) ? joinTexts(stored[field], value) : value);
  }
}
