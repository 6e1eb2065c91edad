import { createContext, use, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { labelLanguage, type Label, type LabelLanguage } from '../../core/labels/label.js';
import { entryNameOf } from '../../core/response/draft/entry-name.js';
import { inputOf, type InputKind } from '../../core/response/kinds/kind.js';
import { derive, type Derived } from './derive.js';
import { languageShown, type PageState, type Session } from './session.js';

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('A widget needs a SessionContext around it.');
  return session;
}

export function usePage<T>(select: (state: PageState) => T): T {
  return useStore(useSession().store, select);
}

export function useDerived<T>(select: (derived: Derived) => T): T {
  const { model } = useSession();
  return usePage(({ draft }) => select(derive(model, draft)));
}

/** What the form of a subject holds. */
export function useInput<Fields>(kind: InputKind<Fields>, subject: string): Partial<Fields> {
  const name = entryNameOf(useSession().model, subject);
  return inputOf(
    kind,
    usePage(({ draft }) => draft[name]),
  );
}

function useLanguageShown(): string {
  const session = useSession();
  return usePage((state) => languageShown(session, state));
}

/** Also a widget's `lang`: a reader of a third language gets English labels, which a screen reader must know. */
export function useLabelLanguage(): LabelLanguage {
  return labelLanguage(useLanguageShown());
}

/** The `lang` of the report's text and of the person's own inside a widget, where it is not the widget's. */
export function useTextLanguage(): string | undefined {
  const shown = useLanguageShown();
  return shown === labelLanguage(shown) ? undefined : shown;
}

export type Translate = (label: Label) => string;

export function useTranslate(): Translate {
  const language = useLabelLanguage();
  return (label) => label[language];
}

const neverChanges = (): (() => void) => () => undefined;

/** False in the rendered HTML and during hydration, for what only a browser can show. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
