import { closestTo, type PageContext } from '../navigation/page-context.js';
import { focusOn } from '../navigation/scroll.js';

export interface ShortcutActions {
  areOn: () => boolean;
  goToOpenQuestion: (step: 1 | -1) => void;
  /** Absent on a report that takes no notes. */
  addNote?: () => void;
  undo: () => void;
  exportDraft: () => void;
  showHelp: () => void;
}

const TAKES_TYPING = 'textarea, select, input:not([type="radio"], [type="checkbox"])';

export function focusedQuestion(): HTMLElement | undefined {
  return closestTo(document.activeElement, 'main .question');
}

/** With a Korean layout the J key gives "ㅓ"; then the key's position stands in. */
function keyOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

function actionFor(key: string, actions: ShortcutActions): (() => void) | undefined {
  const question = focusedQuestion();
  if (question && /^[1-9]$/.test(key)) {
    const choice = question.querySelectorAll<HTMLElement>('input[type="radio"], .quick-picks button')[
      Number(key) - 1
    ];
    return () => {
      choice?.focus();
      choice?.click();
    };
  }
  return {
    j: () => actions.goToOpenQuestion(1),
    k: () => actions.goToOpenQuestion(-1),
    a: question && (() => question.querySelector('textarea')?.focus()),
    n: actions.addNote,
    u: actions.undo,
    e: actions.exportDraft,
    '?': actions.showHelp,
  }[key];
}

export function listenForShortcuts({ signal }: PageContext, actions: ShortcutActions): void {
  function onKey(event: KeyboardEvent): void {
    // 229 is how browsers report a key that an input method has taken.
    if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
    if (closestTo(event.target, 'dialog, [role="dialog"], .menu')) return;

    const box = closestTo(event.target, TAKES_TYPING);
    if (box) {
      const around = event.key === 'Escape' ? closestTo(box, '.question, section') : undefined;
      if (around) focusOn(around);
      return;
    }

    const action = actions.areOn() && !event.repeat ? actionFor(keyOf(event), actions) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  }
  document.addEventListener('keydown', onKey, { signal });
}
