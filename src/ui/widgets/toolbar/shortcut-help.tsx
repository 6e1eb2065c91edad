import { useEffect, useRef, type ReactElement } from 'react';
import { menuLabels } from '../../../core/labels/forms.js';
import type { Label } from '../../../core/labels/label.js';
import { noteKeyLabels } from '../../../core/labels/notes.js';
import { shortcutLabels } from '../../../core/labels/page.js';
import { changeKeyLabels } from '../../../core/labels/changes.js';
import { hasChanges } from '../../changes/walk-changes.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';

const KEYS: [string, Label][] = [
  ['j', shortcutLabels.next],
  ['k', shortcutLabels.previous],
  ['1–9', shortcutLabels.pick],
  ['a', shortcutLabels.write],
  ['u', shortcutLabels.undo],
  ['v', menuLabels.verdict],
  ['Ctrl/⌘ Enter', shortcutLabels.export],
  ['Esc', shortcutLabels.leave],
  ['?', shortcutLabels.help],
];

export function ShortcutHelp(): ReactElement {
  const { store, model } = useSession();
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  const shortcutsOn = usePage((state) => state.shortcutsOn);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className="shortcut-help"
      aria-labelledby="shortcut-title"
      onClose={() => store.setState({ helpOpen: false })}
    >
      <h2 id="shortcut-title">{t(shortcutLabels.title)}</h2>
      <dl>
        {[...KEYS, ...(model.decision ? noteKeyLabels : []), ...(hasChanges() ? changeKeyLabels : [])].map(
          ([key, label]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{t(label)}</dd>
            </div>
          ),
        )}
      </dl>
      <div className="actions">
        <label>
          <input
            type="checkbox"
            checked={shortcutsOn}
            onChange={() => store.setState({ shortcutsOn: !shortcutsOn })}
          />
          <span>{t(shortcutLabels.enabled)}</span>
        </label>
        <button type="button" onClick={() => dialog.current?.close()}>
          {t(shortcutLabels.close)}
        </button>
      </div>
    </dialog>
  );
}
