export type Side = 'source' | 'reading';

export function sideShown(): Side {
  return document.documentElement.dataset.show === 'source' ? 'source' : 'reading';
}

/** The element that holds a field's text in one language. A field without a translation has only itself. */
export function versionOf(field: Element, side: Side): Element {
  return field.querySelector(`:scope > .in-${side}`) ?? field;
}

export function fieldAt(path: string): HTMLElement | undefined {
  return document.querySelector<HTMLElement>(`[data-field="${CSS.escape(path)}"]`) ?? undefined;
}

/** The texts of a row's prose fields, or of the whole row if it has none. */
export function textsOfRow(id: string, side: Side): string[] {
  const row = document.getElementById(id);
  const fields = [...(row?.querySelectorAll('[data-field]') ?? [])];
  const texts = fields.length
    ? fields.map((field) => versionOf(field, side).textContent)
    : [row?.textContent];
  return texts.map((text) => (text ?? '').trim()).filter(Boolean);
}
