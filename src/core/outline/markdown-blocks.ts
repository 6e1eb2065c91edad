import { countLabels } from '../labels/document.js';
import { fieldNames } from '../labels/field-names.js';
import type { Label, LabelLanguage } from '../labels/label.js';
import { type Block, type Card, present, type Table, type Text, type Picture } from './block.js';
import {
  blockMarkdown,
  codeBlock,
  codeSpan,
  inlineMarkdown,
  isOneParagraph,
  plainMarkdown,
  tableMarkdown,
} from './markdown-text.js';
import { bandsOf, captionOf } from './pictures/stage-graph.js';

/** Writes blocks as Markdown, a line at a time. */
export class MarkdownWriter {
  readonly #lines: string[] = [];
  readonly #language: LabelLanguage;
  readonly #translated: ReadonlyMap<string, string>;
  #indent = '';

  constructor(language: LabelLanguage, translated: ReadonlyMap<string, string> = new Map()) {
    this.#language = language;
    this.#translated = translated;
  }

  toString(): string {
    return `${this.#lines.join('\n')}\n`;
  }

  /** A label, or a value on one line. */
  words(source: Label | Text): string {
    if (!('kind' in source)) return plainMarkdown(source[this.#language]);
    const { text, form, gloss } = this.#shown(source);
    if (form === 'code' || form === 'record' || (form === 'citation' && text.includes(':')))
      return codeSpan(text);
    if (gloss?.[this.#language]) return `${gloss[this.#language]} (${codeSpan(text)})`;
    return form === 'percent' ? `${text}%` : inlineMarkdown(text);
  }

  paragraph(lines: string[]): void {
    if (this.#lines.length > 0) this.#lines.push('');
    for (const line of lines) this.#lines.push(this.#indent + line);
  }

  /** Inside a list, or past the sixth level, a heading is a bold line. */
  heading(level: number, title: string): void {
    this.paragraph([this.#indent || level > 6 ? `**${title}**` : `${'#'.repeat(level)} ${title}`]);
  }

  blocks(blocks: readonly Block[], level: number): void {
    for (const block of blocks) this.#block(block, level);
  }

  #shown(text: Text): Text {
    const translated = this.#translated.get(text.path);
    return translated === undefined ? text : { ...text, text: translated, form: 'prose', gloss: undefined };
  }

  /** The block as one line, if that loses nothing. */
  #line(block: Block): string | undefined {
    if (block.kind === 'text') {
      const { text, form } = this.#shown(block);
      return (form === 'prose' ? isOneParagraph(text) : !/[\n\r]/.test(text)) ? this.words(block) : undefined;
    }
    if (block.kind !== 'inline-list' && block.kind !== 'pair') return undefined;
    const parts = block.children.map((child) => this.#line(child));
    return parts.includes(undefined)
      ? undefined
      : parts.filter(Boolean).join(block.kind === 'inline-list' ? ', ' : ': ');
  }

  #item(marker: string, label: string, children: readonly Block[], level: number, isFirst: boolean): void {
    const [first] = children;
    const line = first && this.#line(first);
    if (isFirst || this.#lines.at(-1)?.startsWith(`${this.#indent} `)) this.#lines.push('');
    // An item that starts with two empty lines would end there, so one with no words gets a dash.
    this.#lines.push(`${this.#indent}${marker} ${[label, line].filter(Boolean).join(' ') || '—'}`);
    const outer = this.#indent;
    this.#indent += ' '.repeat(marker.length + 1);
    this.blocks(line === undefined ? children : children.slice(1), level);
    this.#indent = outer;
  }

  #card({ row, stage, title, badges, marks = [], children }: Card, level: number, place: number): void {
    const name = present<Label | Text>(
      stage && countLabels.stage(stage.text),
      title,
      ...badges,
      ...marks,
    ).map((each) => this.words(each));
    this.heading(level, present(row?.id, ...name).join(' · ') || `(${place})`);
    this.blocks(children, level + 1);
  }

  #table({ hasIds, columns, rows }: Table): void {
    const cell = (block: Block | undefined): string => {
      if (!block || block.kind === 'text') return block ? this.words(block) : '';
      return 'children' in block
        ? block.children
            .map(cell)
            .filter(Boolean)
            .join(block.kind === 'inline-list' ? ', ' : ': ')
        : '';
    };
    const head = [...(hasIds ? [fieldNames.id] : []), ...columns.map(({ label }) => label)].map((label) =>
      this.words(label),
    );
    this.paragraph(
      tableMarkdown(
        head,
        rows.map(({ row, cells }) => [...(hasIds ? [row?.id ?? ''] : []), ...cells.map(cell)]),
      ),
    );
  }

  /** What a picture adds to the blocks around it. */
  #picture(picture: Picture): void {
    if (picture.kind === 'tally') {
      const shares = picture.shares.map(
        ({ token, count }) => `${this.words(token)}: ${this.words(countLabels.outOf(count, picture.total))}`,
      );
      this.paragraph([shares.join(' · ')]);
    } else if (picture.kind === 'stages') {
      const bands = bandsOf(picture).map(
        ({ name, nodes }) =>
          `- **${this.words(name)}:** ${nodes.map(({ stage }) => this.words(countLabels.stage(stage))).join(', ')}`,
      );
      this.paragraph([this.words(captionOf(picture))]);
      this.paragraph(bands);
    }
  }

  #block(block: Block, level: number): void {
    const line = this.#line(block);
    if (line !== undefined) return line ? this.paragraph([line]) : undefined;
    switch (block.kind) {
      case 'text': {
        const { text, form } = this.#shown(block);
        return this.paragraph(form === 'prose' ? blockMarkdown(text) : codeBlock(text));
      }
      case 'group':
        this.heading(level, this.words(block.title));
        return this.blocks(block.children, level + 1);
      case 'facts':
        return block.children.forEach(({ label, children }, index) =>
          this.#item('-', `**${this.words(label)}:**`, children, level, index === 0),
        );
      case 'list':
        return block.children.forEach(({ children }, index) =>
          this.#item(block.marker === 'number' ? `${index + 1}.` : '-', '', children, level, index === 0),
        );
      case 'cards':
        return block.children.forEach((card, index) => this.#card(card, level, index + 1));
      case 'table':
        return this.#table(block);
      case 'figure':
        return this.#picture(block.picture);
      default:
        return this.blocks(block.children, level);
    }
  }
}
