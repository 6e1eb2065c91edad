import { Fragment, type ReactNode } from 'react';

/** `src/cart.ts:42` or `cart.ts:42-60`, outside a URL. */
const PATH_LINE = /(?<![\w./@:\\~-])([\w./@-]{1,300}\.[A-Za-z]\w{0,9}:\d+(?:[-–:,]\d+)*)(?![\w/]|\.\d)/;

/** Marks each `path:line` in running text, so that a served page can preview it. `show` renders the text between. */
export function citedText(text: string, show: (text: string) => ReactNode = (run) => run): ReactNode {
  const runs = /\w:\d/.test(text) ? text.split(PATH_LINE) : [];
  if (runs.length < 2) return show(text);
  return runs.map((run, index) =>
    index % 2 ? (
      <span key={index} data-cite={run}>
        {run}
      </span>
    ) : (
      <Fragment key={index}>{show(run)}</Fragment>
    ),
  );
}

/** A relative link that leads out of the review: its label, with the target on hover. */
export function FileLink({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  return (
    <span className="file-link" title={href} data-cite={href}>
      {children}
    </span>
  );
}
