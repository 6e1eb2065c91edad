import { isComposing } from './guards.js';
import { goToChange, toggleUnchanged } from '../changes/walk-changes.js';
import { closestTo, type PageContext } from '../navigation/page-context.js';
import { focusOn } from '../navigation/scroll.js';

export interface ShortcutActions {
  areOn: () => boolean;
  goToOpenQuestion: (step: 1 | -1) => void;
  /** Absent on a report that takes no notes. */
  notes?: Record<string, () => void>;
  undo: () => void;
  openVerdict: () => void;
  exportDraft: () => void;
  showHelp: () => void;
}

const TAKES_TYPING = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

/** Keys that follow each other sooner than this belong to one sentence. */
const TYPING_PAUSE_MS = 1000;

/** These change nothing, so one slip of a finger need not switch them off. */
const HARMLESS = ['j', 'k', '?'];

export function focusedQuestion(): HTMLElement | undefined {
  return closestTo(document.activeElement, 'main .question');
}

/** With a Korean layout the J key gives "ㅓ"; the key's position is used then. */
function keyOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

function actionFor(key: string, actions: ShortcutActions): (() => void) | undefined {
  const question = focusedQuestion();
  if (question && /^[1-9]$/.test(key)) {
    return () => {
      const choice = question.querySelectorAll<HTMLElement>('[data-pick]')[Number(key) - 1];
      if (!choice?.checkVisibility()) return;
      choice.focus();
      choice.click();
      // The next key is a shortcut again: not a letter in the box, nor a space that takes the pick back.
      focusOn(question);
    };
  }
  return {
    j: () => actions.goToOpenQuestion(1),
    k: () => actions.goToOpenQuestion(-1),
    a: question && (() => question.querySelector('textarea')?.focus()),
    ...actions.notes,
    c: () => goToChange(1),
    b: () => goToChange(-1),
    f: toggleUnchanged,
    u: actions.undo,
    v: actions.openVerdict,
    '?': actions.showHelp,
  }[key];
}

export function listenForShortcuts({ signal }: PageContext, actions: ShortcutActions): void {
  let typingUntil = 0;

  function onKey(event: KeyboardEvent): void {
    if (isComposing(event) || event.defaultPrevented || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      // On a link, this opens a new tab.
      if (event.key !== 'Enter' || event.repeat || closestTo(event.target, 'a, dialog')) return;
      event.preventDefault();
      return actions.exportDraft();
    }
    if (closestTo(event.target, 'dialog, [role="dialog"], .menu')) return;

    const box = closestTo(event.target, TAKES_TYPING);
    if (box) {
      const around = event.key === 'Escape' ? closestTo(box, '.question, section') : undefined;
      if (around) focusOn(around);
      return;
    }

    const key = keyOf(event);
    const action = actionFor(key, actions);
    // A letter that is no shortcut shows that the person is typing words. The next ones must not pick or strike anything.
    const isTyping =
      event.timeStamp < typingUntil
        ? event.key.length === 1 && !HARMLESS.includes(key)
        : !action && /^[a-z]$/.test(key);
    if (isTyping) typingUntil = event.timeStamp + TYPING_PAUSE_MS;
    if (!action || isTyping || event.repeat || !actions.areOn()) return;
    event.preventDefault();
    action();
  }
  document.addEventListener('keydown', onKey, { signal });
}
