import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { EmbedImageContext, type EmbedImage } from '../code/image.js';
import { ViewContext, viewOf, type View } from '../document/view.js';
import { labelLanguage } from '../../core/labels/label.js';
import type { PreviousRun } from '../../core/rounds/previous.js';
import type { Issue } from '../../core/json/issue.js';
import type { Report } from '../../core/report/load.js';
import type { Translation } from '../../core/report/translation.js';
import { responseModelOf } from '../../core/response/model.js';
import { SessionContext } from '../store/hooks.js';
import { createSession, type PageConfig } from '../store/session.js';
import { overviewOf } from './overview-of.js';

export type { PreviousRun };

export interface PageOptions extends Pick<PageConfig, 'opensReports' | 'indexHref' | 'server'> {
  translation?: Translation;
  /** Why a translation that exists could not be read. It names the file and the cause. */
  translationError?: string;
  /** The page opens with the response to it, and marks what has changed since. */
  previous?: PreviousRun;
  /** Gives the address of an earlier record's page, for carried questions. */
  previousPage?: (recordPath: string) => string | undefined;
  /** Puts the project's images into the page. */
  embedImage?: EmbedImage;
  /** The faults to list, if the caller has already checked the record. */
  issues?: readonly Issue[];
  /** The record is older than its inputs. */
  stale?: boolean;
}

/** A report, ready to be rendered part by part. */
export interface Page {
  view: View;
  config: PageConfig;
  options: PageOptions;
  title: string;
  render: (element: ReactElement) => string;
}

function titleOf({ outline, translation, languages, report }: View): string {
  if (report.markdown) return `${report.markdown.title} · ${report.taskKey}`;
  const { title } = outline.masthead;
  const words =
    'kind' in title
      ? (translation?.texts.get(title.path) ?? title.text)
      : title[labelLanguage(languages.reading)];
  return `${words} · ${report.taskKey}`;
}

export function pageOf(report: Report, options: PageOptions = {}): Page {
  const { translation, translationError, previousPage, opensReports, indexHref, server } = options;
  const view = viewOf(report, { translation, translationError, previousPage }, options.previous?.report);
  const config = {
    model: responseModelOf(report),
    languages: view.languages,
    translated: Boolean(translation),
    overview: overviewOf(view),
    opensReports,
    indexHref,
    server,
  };
  const session = createSession(config);
  const render = (element: ReactElement): string =>
    renderToString(
      <ViewContext value={view}>
        <SessionContext value={session}>
          <EmbedImageContext value={options.embedImage}>{element}</EmbedImageContext>
        </SessionContext>
      </ViewContext>,
    );
  return { view, config, options, title: titleOf(view), render };
}
