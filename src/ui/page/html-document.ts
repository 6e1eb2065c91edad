import { renderToString } from 'react-dom/server';
import { scriptHash, style, styleHash } from 'virtual:page-assets';
import { packedScript } from 'virtual:worker-scripts';
import { GENERATOR_MARK } from '../../core/report/file-names.js';
import { contentPolicy } from './content-policy.js';

export interface Head {
  lang: string;
  title: string;
  /** The page talks to the server that it came from. */
  connects?: boolean;
  /** Of the report that the page shows. */
  sha256?: string;
  /** Of a script that the body holds in place of the report page's, as a content security policy names it. */
  scriptHash?: string;
}

const escaped = (text: string): string => renderToString(text);

/** Only what the page's code blocks need. They come last and as data, so the browser parses none until it is used. */
function* workerScripts(grammars: Set<string>, { connects }: Head): Iterable<string> {
  const hasDiagram = grammars.delete('mermaid');
  const names = grammars.size ? ['highlight', ...grammars] : [];
  // A served page asks its server for Mermaid.
  if (hasDiagram && !connects) names.push('mermaid');
  for (const name of names)
    yield `<script type="application/gzip" id="worker:${name}">${packedScript(name)}</script>`;
}

/** A self-contained HTML file around `body`, in pieces. */
export function* htmlDocument(head: Head, body: Iterable<string>): Iterable<string> {
  const policy = contentPolicy({
    script: head.scriptHash ?? scriptHash,
    style: styleHash,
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
<style>${style}</style>
</head>
<body>`;
  const grammars = new Set<string>();
  for (const piece of body) {
    // The report's own text cannot match, since its quotation marks are escaped.
    for (const [, name = ''] of piece.matchAll(/ data-grammar="(\w+)"/g)) grammars.add(name);
    yield piece;
  }
  yield* workerScripts(grammars, head);
  yield '</body>\n</html>\n';
}
