import Anser from 'anser';
import type { ReactNode } from 'react';

const ESCAPE = '\u001b';

/** Black and white have no class, since one of them would vanish in each colour scheme. */
const HUES = /red|green|yellow|blue|magenta|cyan/;

/** Terminal output with its colour codes shown as colours. `show` renders each run of text. */
export function ansiText(text: string, show: (text: string) => ReactNode = (run) => run): ReactNode {
  if (!text.includes(ESCAPE)) return show(text);
  return Anser.ansiToJson(text, { use_classes: true, remove_empty: true }).map(
    ({ content, fg, bg }, index) => {
      const hue = HUES.exec(`${fg} ${bg}`)?.[0];
      return (
        <span key={index} className={hue && `ansi-${hue}`}>
          {/* `tput sgr0` resets the character set too. Any other sequence stays visible. */}
          {show(content.replaceAll(`${ESCAPE}(B`, '').replaceAll(ESCAPE, '␛'))}
        </span>
      );
    },
  );
}
