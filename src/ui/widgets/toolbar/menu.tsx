import { useRef, type ReactElement } from 'react';
import { menuLabels } from '../../../core/labels/forms.js';
import { shortcutLabels, toolbarLabels } from '../../../core/labels/page.js';
import { useSession, useTranslate } from '../../store/hooks.js';

export function Menu(): ReactElement {
  const { host, store, opensReports, indexHref } = useSession();
  const t = useTranslate();
  const menu = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const pickingAs = useRef<'previous'>(undefined);

  function pickFiles(as?: 'previous'): void {
    pickingAs.current = as;
    picker.current?.click();
  }

  function openPicked(input: HTMLInputElement): void {
    host.openFiles([...(input.files ?? [])], pickingAs.current);
    pickingAs.current = undefined;
    // So that picking the same file again, once it has been fixed, is a change too.
    input.value = '';
  }

  return (
    <>
      <button type="button" className="icon" popoverTarget="page-menu" aria-label={t(toolbarLabels.more)}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2.5 8h1M7.5 8h1M12.5 8h1" strokeWidth="2.2" />
        </svg>
      </button>
      <div
        ref={menu}
        id="page-menu"
        className="menu"
        popover="auto"
        onClick={() => menu.current?.hidePopover()}
      >
        {indexHref && <a href={indexHref}>{t(toolbarLabels.allRuns)}</a>}
        {opensReports && (
          <>
            <button type="button" onClick={() => pickFiles()}>
              {t(toolbarLabels.openFile)}
            </button>
            <button type="button" onClick={() => pickFiles('previous')}>
              {t(toolbarLabels.compare)}
            </button>
          </>
        )}
        <button type="button" onClick={() => pickFiles()}>
          {t(toolbarLabels.loadSidecar)}
        </button>
        <button type="button" onClick={() => store.setState({ helpOpen: true })}>
          <span>{t(shortcutLabels.title)}</span>
          <kbd>?</kbd>
        </button>
        {opensReports && <a href="?">{t(menuLabels.startScreen)}</a>}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={opensReports}
        onChange={({ target }) => openPicked(target)}
      />
    </>
  );
}
