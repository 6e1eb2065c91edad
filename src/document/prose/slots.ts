/**
 * Stands for a stretch of the author's text in what the Markdown parser is given. It is punctuation
 * (U+2E2E), so emphasis can open and close beside it, in Korean as in English, and no entity names it.
 */
export const SLOT = '⸮';

/** Markdown with everything but its markup set aside: `**Note:** a*b` is `**⸮**⸮` with `Note:` and ` a*b`. */
export interface Masked {
  shape: string;
  /** The text that was set aside, in order. A link's target follows its label. */
  slots: string[];
}

/** Text that is set aside whole. */
export function setAside(text: string): Masked {
  return { shape: SLOT, slots: [text] };
}

export function append(target: Masked, part: Masked | string): void {
  if (typeof part === 'string') {
    target.shape += part;
    return;
  }
  target.shape += part.shape;
  for (const slot of part.slots) target.slots.push(slot);
}
