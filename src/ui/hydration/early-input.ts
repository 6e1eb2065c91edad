import { joinTexts } from '../../core/response/draft/draft.js';
import { entryNameOf } from '../../core/response/draft/entry-name.js';
import { inputOf } from '../../core/response/kinds/kind.js';
import { kindOf } from '../../core/response/kinds/table.js';
import { setControl } from '../store/edit.js';
import type { Session } from '../store/session.js';
import { controlOf } from '../widgets/controls/control.js';

type FormControl = HTMLTextAreaElement | HTMLInputElement | HTMLSelectElement;

/** The HTML is rendered blank, so whatever a widget holds before hydration was put there by the person. */
function usedControls(island: Element): FormControl[] {
  return [...island.querySelectorAll<FormControl>('textarea, select, input:checked')].filter((control) =>
    control instanceof HTMLSelectElement ? control.selectedIndex > 0 : control.value !== '',
  );
}

export function hasEarlyInput(island: Element): boolean {
  return usedControls(island).length > 0;
}

/** Copies into the draft what was entered before hydration, which would wipe it. */
export function adoptEarlyInput(session: Session, island: Element): void {
  const { model, store } = session;
  for (const { name, value } of usedControls(island)) {
    const control = controlOf(name);
    if (!control) continue;
    const { subject, field } = control;
    const kind = kindOf(model, subject);
    const stored = inputOf(kind, store.getState().draft[entryNameOf(model, subject)])[field];
    setControl(
      session,
      subject,
      field,
      kind.fields[field] === 'text' ? joinTexts(String(stored ?? ''), value) : value,
    );
  }
}
