import { useEffect, useRef, type ReactElement } from 'react';
import { shortcutLabels } from '../../../core/labels/page.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';

const KEYS = [
  ['j', 'next'],
  ['k', 'previous'],
  ['1–9', 'pick'],
  ['a', 'write'],
  ['n', 'note'],
  ['u', 'undo'],
  ['e', 'export'],
  ['Esc', 'leave'],
  ['?', 'help'],
] as const;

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
        {KEYS.filter(([, name]) => name !== 'note' || model.decision).map(([key, name]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(shortcutLabels[name])}</dd>
          </div>
        ))}
      </dl>
      <div className="actions">
        <label>
          <input
            type="checkbox"
            checked={shortcutsOn}
            onChange={() => store.setState({ shortcutsOn: !shortcutsOn })}
          />
          {t(shortcutLabels.enabled)}
        </label>
        <button type="button" onClick={() => dialog.current?.close()}>
          {t(shortcutLabels.close)}
        </button>
      </div>
    </dialog>
  );
}
