import { createContext, use } from 'react';
import { type Outline, outlineOf } from '../outline/outline.js';
import type { Report } from '../report/load.js';
import { languagesOf } from '../report/record.js';
import type { Translation } from '../report/translation.js';
import { type Links, linksOf } from './links.js';

export interface ViewOptions {
  translation?: Translation;
  /** The address of the page made from an earlier run's record. */
  previousPage?: (recordPath: string) => string | undefined;
}

/** All that the page's components read. */
export interface View extends ViewOptions {
  report: Report;
  outline: Outline;
  languages: { reading: string; source: string };
  links: Links;
}

export function viewOf(report: Report, options: ViewOptions = {}): View {
  const outline = outlineOf(report);
  const { reading, source } = languagesOf(report.record);
  return {
    ...options,
    report,
    outline,
    languages: { reading: options.translation?.lang ?? reading, source },
    links: linksOf(report.record, outline, options.previousPage),
  };
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = use(ViewContext);
  if (!view) throw new Error('A part of the page was rendered outside ViewContext.');
  return view;
}
