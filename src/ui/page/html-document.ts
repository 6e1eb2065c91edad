import { renderToString } from 'react-dom/server';
import { assetHash, assetText } from 'virtual:page-assets';
import { packedScript } from 'virtual:worker-scripts';
import { GENERATOR_MARK } from '../../core/report/file-names.js';
import { styleNameOf, type StyleNeeds } from './asset-names.js';
import { contentPolicy } from './content-policy.js';

export interface Head {
  lang: string;
  title: string;
  /** The page talks to the server that it came from. */
  connects?: boolean;
  /** Of the report that the page shows. */
  sha256?: string;
  /** Of the script that the body holds, as a content security policy names it. */
  scriptHash?: string;
  style: Omit<StyleNeeds, 'served'>;
}

const escaped = (text: string): string => renderToString(text);

/** Only what the page's code blocks need. They come last and as data, so the browser parses none until it is used. */
function* workerScripts(grammars: Set<string>): Iterable<string> {
  const hasDiagram = grammars.delete('mermaid');
  const names = grammars.size ? ['highlight', ...grammars] : [];
  if (hasDiagram) names.push('mermaid');
  for (const name of names)
    yield `<script type="application/gzip" id="worker:${name}">${packedScript(name)}</script>`;
}

/** A self-contained HTML file around `body`, in pieces. */
export function* htmlDocument(head: Head, body: Iterable<string>): Iterable<string> {
  const styleName = styleNameOf({ ...head.style, served: Boolean(head.connects) });
  const policy = contentPolicy({
    script: head.scriptHash ?? 'none',
    style: assetHash(styleName),
    connect: head.connects ? 'self' : 'none',
  });
  yield `<!doctype html>
<!-- ${GENERATOR_MARK} -->
<html lang="${escaped(head.lang)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="same-origin">
<meta name="generator" content="final-report-viewer">
${head.sha256 ? `<meta name="source-data-sha256" content="${head.sha256}">\n` : ''}<title>${escaped(head.title)}</title>
<link rel="icon" href="data:,">
<style>${assetText(styleName)}</style>
</head>
<body>`;
  const grammars = new Set<string>();
  for (const piece of body) {
    // The report's own text cannot match, since its quotation marks are escaped.
    for (const [, name = ''] of piece.matchAll(/ data-grammar="(\w+)"/g)) grammars.add(name);
    yield piece;
  }
  // A served page asks its server for them.
  if (!head.connects) yield* workerScripts(grammars);
  yield '</body>\n</html>\n';
}
