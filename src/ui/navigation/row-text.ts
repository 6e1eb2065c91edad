export type Side = 'source' | 'reading';

export function sideShown(): Side {
  return document.documentElement.dataset.show === 'source' ? 'source' : 'reading';
}

/** The element that holds a field's text in one language. A field without a translation has only itself. */
export function versionOf(field: Element, side: Side): Element {
  return field.querySelector(`:scope > .in-${side}`) ?? field;
}

function fieldsIn(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('[data-field]')];
}

/** The text of a stretch of the page in one language, with its cells and blocks kept apart. */
function textOfRange(range: Range, side: Side): string {
  const copy = range.cloneContents();
  for (const other of copy.querySelectorAll(`.in-${side === 'source' ? 'reading' : 'source'}, .cited-by`))
    other.remove();
  for (const block of copy.querySelectorAll('th, td, dt, dd, li, p, div, b')) block.append(' ');
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

/** The texts of a row's prose fields, or of the whole row if it has none. */
export function textsOfRow(id: string, side: Side): string[] {
  const row = document.getElementById(id);
  if (!row) return [];
  const texts = fieldsIn(row).flatMap((field) => versionOf(field, side).textContent.trim() || []);
  if (texts.length) return texts;
  const whole = document.createRange();
  whole.selectNodeContents(row);
  return [textOfRange(whole, side)];
}
