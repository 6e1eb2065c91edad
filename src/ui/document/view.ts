import { createContext, use } from 'react';
import { compareReports, type Changes } from '../../core/changes/compare.js';
import { labelLanguage, type LabelLanguage } from '../../core/labels/label.js';
import { foldSection } from '../../core/outline/folding.js';
import { type Outline, outlineOf } from '../../core/outline/outline.js';
import type { Report } from '../../core/report/load.js';
import { languagesOf } from '../../core/report/record.js';
import type { Translation } from '../../core/report/translation.js';
import { type Links, linksOf } from './links.js';

export interface ViewOptions {
  translation?: Translation;
  /** Why a translation that exists could not be read. It names the file and the cause. */
  translationError?: string;
  /** The address of the page made from an earlier run's record. */
  previousPage?: (recordPath: string) => string | undefined;
}

/** The languages of the page's own words. */
interface LabelLanguages {
  reading: LabelLanguage;
  /** When the reader can switch to a source language that has other labels. */
  source?: LabelLanguage;
  /** A reader of a third language gets English labels, so each needs a `lang` for screen readers. */
  foreign: boolean;
}

function labelLanguages(readingTag: string, sourceTag = readingTag): LabelLanguages {
  const [reading, source] = [labelLanguage(readingTag), labelLanguage(sourceTag)];
  const foreign = [readingTag, sourceTag].some((tag) => !tag.toLowerCase().startsWith(labelLanguage(tag)));
  return { reading, source: source === reading ? undefined : source, foreign };
}

/** All that the page's components read. */
export interface View extends ViewOptions {
  report: Report;
  outline: Outline;
  languages: { reading: string; source: string };
  labels: LabelLanguages;
  links: Links;
  /** Since the previous round, if there is one. */
  changes?: Changes;
}

export function viewOf(report: Report, options: ViewOptions = {}, previous?: Report): View {
  const whole = outlineOf(report);
  const outline = { ...whole, sections: whole.sections.map(foldSection) };
  const { reading: asked, source } = languagesOf(report.record);
  const reading = options.translation?.lang ?? asked;
  return {
    ...options,
    report,
    outline,
    languages: { reading, source },
    labels: labelLanguages(reading, options.translation && source),
    links: linksOf(report.record, outline, options.previousPage),
    changes: previous && compareReports(previous, report, outline),
  };
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = use(ViewContext);
  if (!view) throw new Error('A part of the page was rendered outside ViewContext.');
  return view;
}
