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

/** An element's text in one language, with its cells and blocks kept apart, and without what is struck out. */
function textIn(element: Element, side: Side): string {
  const copy = element.cloneNode(true) as Element;
  for (const other of copy.querySelectorAll(
    `.in-${side === 'source' ? 'reading' : 'source'}, .cited-by, [data-chrome]`,
  ))
    other.remove();
  for (const block of copy.querySelectorAll('th, td, dt, dd, li, p, div, b')) block.append(' ');
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

/** The texts of a row's prose fields, or of the whole row if it has none. */
export function textsOfRow(id: string, side: Side): string[] {
  const row = document.getElementById(id);
  if (!row) return [];
  const texts = fieldsIn(row).flatMap((field) => textIn(field, side) || []);
  return texts.length ? texts : [textIn(row, side)];
}
