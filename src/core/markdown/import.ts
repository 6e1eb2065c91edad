import GithubSlugger from 'github-slugger';
import { numberedId } from '../report/ids.js';
import { frontMatterOf } from './front-matter.js';
import type { MarkdownFile, MarkdownHeading, MarkdownPlan } from './plan.js';
import { findQuestions } from './questions.js';
import { rowCandidates } from './rows.js';
import { headingTexts, scan, type TextRun } from './scan.js';

/** The ids of the page's own elements, which a heading cannot take. */
const PAGE_IDS =
  `main contents contents-title margin needs-you changes notes decision export preview page page-config
  page-menu landing note-sources file-preview unfold-all`.split(/\s+/);

function headingsOf(texts: readonly TextRun[], anchors: GithubSlugger): MarkdownHeading[] {
  const slugs = new GithubSlugger();
  return texts.flatMap(({ depth, line, text }) => {
    if (depth === undefined) return [];
    const { shown, plain } = headingTexts(text);
    const slug = slugs.slug(plain);
    return [{ line, depth, text: shown, slug, anchor: anchors.slug(slug || 'section') }];
  });
}

/** Finds the structure of one review's files, whose texts have LF line ends. */
export function importMarkdown(sources: readonly Pick<MarkdownFile, 'name' | 'text'>[]): MarkdownPlan {
  const anchors = new GithubSlugger();
  for (const id of [...PAGE_IDS, ...sources.map((_, index) => `file-${index + 1}`)]) anchors.slug(id);
  const uses = new Map<string, number>();
  const use = (id: string): void => void uses.set(id, (uses.get(id) ?? 0) + 1);
  let asked = 0;

  const files = sources.map(({ name, text }): MarkdownFile => {
    const lines = text.split('\n');
    const frontMatter = frontMatterOf(lines);
    const scanned = scan(lines.fill('', 0, frontMatter?.endLine ?? 0));
    const headings = headingsOf(scanned.texts, anchors);
    const rows = rowCandidates(scanned.texts);
    const questions = findQuestions(scanned, headings, lines).map((question) => ({
      id: numberedId('C', ++asked),
      ...question,
    }));
    for (const { id } of [...rows, ...questions]) use(id);
    return { name, text, frontMatter, blocks: scanned.blocks, headings, rows, questions };
  });

  const [first] = files;
  return {
    title: first?.headings[0]?.text || (first?.name ?? ''),
    files: files.map((file) => ({ ...file, rows: file.rows.filter(({ id }) => uses.get(id) === 1) })),
  };
}
