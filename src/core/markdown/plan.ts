// The structure of a Markdown plan. Lines count from 1, as an editor shows them, and `endLine` is inclusive.

export interface LineRange {
  line: number;
  endLine: number;
}

/** A top-level block. Each can be parsed alone, so a page can send its first blocks before it reads the rest. */
export interface MarkdownBlock extends LineRange {
  kind: 'heading' | 'paragraph' | 'list' | 'table' | 'code' | 'quote' | 'html' | 'rule' | 'definition';
}

export interface MarkdownHeading {
  line: number;
  depth: number;
  /** As plain text. */
  text: string;
  /** GitHub's anchor within its file, which is what a link in the text names. */
  slug: string;
  /** Its element's id: the slug, numbered if an earlier file or the page itself uses that. */
  anchor: string;
}

/** An id that opens exactly one heading, list item, table row or bold lead of the review. */
export interface MarkdownRow extends LineRange {
  id: string;
  kind: 'heading' | 'item' | 'table-row' | 'paragraph';
}

/** The range is that of the list item, paragraph, heading or table row that asks the question. */
export interface MarkdownQuestion extends LineRange {
  id: string;
  /** A `marker` is `[NEEDS CLARIFICATION: …]`; an `item` stands under a heading about open questions. */
  kind: 'marker' | 'item';
  /** As Markdown. */
  statement: string;
  /** The text around a marker, which says what the question is about. */
  askedIn?: string;
}

export interface MarkdownFile {
  /** Its path from the folder of the review's first file, with forward slashes. */
  name: string;
  /** The whole file, without a BOM and with LF line ends. */
  text: string;
  /** Where it lies, which is before the first block, and its top-level keys with their values as typed. */
  frontMatter?: LineRange & { facts: { key: string; value: string }[] };
  /** In order. Every line that is not blank lies in the front matter or in one of these. */
  blocks: MarkdownBlock[];
  headings: MarkdownHeading[];
  rows: MarkdownRow[];
  questions: MarkdownQuestion[];
}

/** One review: one file, or several with one verdict. */
export interface MarkdownPlan {
  /** The first heading, or else the first file's name. */
  title: string;
  files: MarkdownFile[];
}
