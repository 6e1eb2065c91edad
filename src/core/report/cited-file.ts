// What a served page and its server say to each other about the files that a report cites.

export interface CitedFile {
  /** As the report has it: `src/cart.ts:42`, `../README.md#L3` or `shot.png`. */
  target: string;
  /** The name of the Markdown file that cites it. */
  from?: string;
  /** A link or an image starts from that file's folder. Any other citation starts from the project's root. */
  isLink?: boolean;
}

/** `unknown` is all that may not be shown, or may be no file at all. The page leaves it as it is. */
export type CitedState = 'text' | 'image' | 'missing' | 'unknown';

export interface CitedLines {
  /** From the project's root. */
  path: string;
  firstLine: number;
  lines: string[];
  lineCount: number;
  /** The lines that were cited, as inclusive ranges. */
  cited: [number, number][];
}

/** The most files that one request asks about. */
export const MOST_CITED_FILES = 500;
