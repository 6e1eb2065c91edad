import { renderToString } from 'react-dom/server';
import { scriptHash, style, styleHash } from 'virtual:page-assets';
import { GENERATOR_MARK } from '../../core/report/file-names.js';
import { contentPolicy } from './content-policy.js';

export interface Head {
  lang: string;
  title: string;
  /** The page talks to the server that it came from. */
  connects?: boolean;
  /** Of the report that the page shows. */
  sha256?: string;
}

const escaped = (text: string): string => renderToString(text);

/** A self-contained HTML file around `body`, in pieces. */
export function* htmlDocument(head: Head, body: Iterable<string>): Iterable<string> {
  const policy = contentPolicy({
    script: scriptHash,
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
  yield* body;
  yield '</body>\n</html>\n';
}
