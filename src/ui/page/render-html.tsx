import type { ReactElement } from 'react';
import { assetHash, assetText } from 'virtual:page-assets';
import { PartsSlot, type Part } from '../document/part.js';
import type { Report } from '../../core/report/load.js';
import { scriptNameOf } from './asset-names.js';
import { embedJson } from './embed-json.js';
import { htmlDocument, type Head } from './html-document.js';
import { pagePart } from './page-part.js';
import { pageOf, type Page, type PageOptions } from './page.js';
import { CONFIG_ID } from '../store/session.js';

/** The piece that follows the first screen. A server sends what it has when it meets this. */
export const FIRST_SCREEN_END = '<!-- end of the first screen -->';

function htmlOf(page: Page, scripts: ReactElement): Iterable<string> {
  const slot = page.render(<PartsSlot />);
  let hasScript = false;
  function* piecesOf({ element, children, endsFirstScreen }: Part): Iterable<string> {
    const html = page.render(element);
    if (children) {
      const at = html.indexOf(slot);
      yield html.slice(0, at);
      for (const child of children()) yield* piecesOf(child);
      yield html.slice(at + slot.length);
    } else if (html) {
      yield html;
    }
    if (endsFirstScreen && !hasScript) {
      hasScript = true;
      yield FIRST_SCREEN_END;
      yield page.render(scripts);
    }
  }
  return piecesOf(pagePart(page));
}

/** The report as one self-contained HTML file, in pieces, so that a large one is never in memory whole. */
export function renderHtmlPieces(report: Report, options: PageOptions = {}): Iterable<string> {
  const page = pageOf(report, options);
  const served = Boolean(options.server);
  const { reading, source } = page.view.labels;
  const scriptName = scriptNameOf({ korean: reading === 'ko' || source === 'ko', served });
  const scripts = (
    <>
      <script
        id={CONFIG_ID}
        type="application/json"
        dangerouslySetInnerHTML={{ __html: embedJson(page.config) }}
      />
      <script dangerouslySetInnerHTML={{ __html: assetText(scriptName) }} />
    </>
  );
  const head: Head = {
    lang: page.view.languages.reading,
    title: page.title,
    sha256: report.sha256,
    connects: served,
    scriptHash: assetHash(scriptName),
    style: { kind: report.markdown ? 'markdown' : 'record', compared: Boolean(options.previous) },
  };
  return htmlDocument(head, htmlOf(page, scripts));
}

export function renderHtml(report: Report, options?: PageOptions): string {
  return [...renderHtmlPieces(report, options)].join('');
}

export type { PageOptions };
