import { slug } from 'github-slugger';
import { useEffect, useState, type ReactElement } from 'react';
import type { LabelLanguage } from '../../core/labels/label.js';
import { landingLabels } from '../../core/labels/landing.js';

interface Props {
  language: LabelLanguage;
  openFiles: (files: File[]) => void;
}

/** Pasted text has no name. A plan is named for its first heading, so that two pasted plans share no draft. */
function fileOf(text: string): File {
  const heading = slug(/^#+ +(.{1,60})/mu.exec(text)?.[1]?.trim() ?? '');
  return new File([text], /^\s*\{/.test(text) ? 'pasted.data.json' : `${heading || 'pasted'}.md`);
}

/** Opens what is pasted anywhere on the landing screen. A phone can paste only into a box, so there is one too. */
export function Paste({ language, openFiles }: Props): ReactElement {
  const [text, setText] = useState('');
  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if (target instanceof HTMLTextAreaElement || !clipboardData) return;
      const files = [...clipboardData.files];
      openFiles(files.length ? files : [fileOf(clipboardData.getData('text/plain'))]);
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [openFiles]);

  return (
    <details className="paste">
      <summary>{landingLabels.paste[language]}</summary>
      <textarea
        aria-label={landingLabels.pasted[language]}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="button" disabled={!text.trim()} onClick={() => openFiles([fileOf(text)])}>
        {landingLabels.open[language]}
      </button>
    </details>
  );
}
