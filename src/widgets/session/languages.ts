// A reader of a third language gets English labels around the report's text. A screen reader must know which is which.
import { labelLanguage } from '../../labels/label.js';
import { usePage, useSession } from './hooks.js';
import { languageShown } from './session.js';

function useLanguageShown(): string {
  const session = useSession();
  return usePage((state) => languageShown(session, state));
}

/** The `lang` of a widget. */
export function useLabelLanguage(): string {
  return labelLanguage(useLanguageShown());
}

/** The `lang` of the report's text and of the person's own inside a widget, where it is not the widget's. */
export function useTextLanguage(): string | undefined {
  const shown = useLanguageShown();
  return shown === labelLanguage(shown) ? undefined : shown;
}
