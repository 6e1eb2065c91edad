// The headings inside a record's field.
import GithubSlugger from 'github-slugger';
import type { Root } from 'hast';
import { headingTexts, scan } from '../../core/markdown/scan.js';
import { eachElement } from './nodes.js';

export interface FieldHeading {
  id: string;
  /** As plain text. */
  text: string;
  /** As written: 1 for `#`. */
  depth: number;
  line: number;
  /** What a link within the field calls it. */
  slug: string;
}

/** About a screen of text. A shorter field's headings would only crowd the contents. */
const LONG_FIELD = 2000;

/** The headings that join the contents. `Prose` gives each its id when it is told the field's path. */
export function fieldHeadings({ path, text }: { path: string; text: string }): FieldHeading[] {
  if (text.length < LONG_FIELD || !/^#{1,6} /m.test(text)) return [];
  const lines = text.split(/\r\n?|\n/);
  const slugs = new GithubSlugger();
  return scan(lines).texts.flatMap(({ depth, line, text: markdown }) => {
    if (!depth || !markdown || !/^ {0,3}#/.test(lines[line - 1] ?? '')) return [];
    const { shown, plain } = headingTexts(markdown);
    const slug = slugs.slug(plain);
    return { id: `${path.replace(/\W+/g, '-')}--${slug}`, text: shown, depth, line, slug };
  });
}

/** However the author numbered them, a field's headings start below the page's own and skip no level. */
export function headingStep(headings: readonly FieldHeading[], under = 2): (tree: Root) => void {
  const ids = new Map(headings.map(({ line, id }) => [line, id]));
  let open: string[] = [];
  return (tree) =>
    eachElement(tree, (node) => {
      if (!/^h\d$/.test(node.tagName)) return;
      open = [...open.filter((name) => name < node.tagName), node.tagName];
      const [shown, level] = [Math.min(3 + open.length, 6), Math.min(under + open.length, 6)];
      node.tagName = `h${shown}`;
      node.properties.ariaLevel = level === shown ? undefined : level;
      node.properties.id = ids.get(node.position?.start.line ?? 0);
      if (open.length > 3) node.properties.className = ['minor'];
    });
}
