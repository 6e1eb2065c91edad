/** Copies a row without its forms, and without the attributes that must be unique in the page. */
function copyOf(row: Element): Element {
  const copy = row.cloneNode(true) as Element;
  // Of a question's form, only the names of its options are the report's.
  for (const form of copy.querySelectorAll('[data-island]')) {
    const options = Object.assign(document.createElement('ol'), { className: 'preview-options' });
    for (const name of form.querySelectorAll('.choice-head > .slot'))
      options.appendChild(document.createElement('li')).append(name);
    form.replaceWith(options);
  }
  for (const fold of [copy, ...copy.querySelectorAll('details')])
    fold.toggleAttribute('open', fold.matches('details'));
  for (const extra of copy.querySelectorAll('[type="radio"], .cited-by, .gist')) extra.remove();
  for (const element of [copy, ...copy.querySelectorAll('[id], [data-field], [data-row]')]) {
    for (const name of ['id', 'data-field', 'data-row', 'data-noted', 'tabindex'])
      element.removeAttribute(name);
  }
  return copy;
}

export function previewContentOf(row: Element): Element {
  if (!(row instanceof HTMLTableRowElement)) return copyOf(row);
  // A table's row has no meaning without its headings, so it is shown as a list of them.
  const headings = row.closest('table')?.tHead?.rows[0]?.cells;
  const list = document.createElement('dl');
  list.className = 'preview-cells';
  for (const [index, cell] of [...row.cells].entries()) {
    if (cell.tagName === 'TH' || !cell.textContent?.trim()) continue;
    const [term, value] = [document.createElement('dt'), document.createElement('dd')];
    term.append(...copyOf(headings?.[index] ?? term).childNodes);
    value.className = cell.className;
    value.lang = cell.lang;
    value.append(...copyOf(cell).childNodes);
    list.append(term, value);
  }
  return list;
}
