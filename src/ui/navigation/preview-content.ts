/** A folded card as an ordinary one. */
function unfoldedCopyOf(card: HTMLDetailsElement): Element {
  const copy = Object.assign(document.createElement('div'), { className: 'card' });
  copy.append(...card.cloneNode(true).childNodes);
  const line = copy.querySelector(':scope > summary');
  line?.querySelector('.hint')?.remove();
  line?.replaceWith(...line.childNodes);
  return copy;
}

/** Copies a row without its forms, and without the attributes that must be unique in the page. */
function copyOf(row: Element): Element {
  const copy = row instanceof HTMLDetailsElement ? unfoldedCopyOf(row) : (row.cloneNode(true) as Element);
  // Of a question's form, only the names of its options are the report's.
  for (const form of copy.querySelectorAll('[data-island]')) {
    const options = Object.assign(document.createElement('ol'), { className: 'preview-options' });
    for (const name of form.querySelectorAll('.choice-head > .slot'))
      options.appendChild(document.createElement('li')).append(name);
    form.replaceWith(options);
  }
  for (const fold of copy.querySelectorAll('details')) fold.open = true;
  for (const extra of copy.querySelectorAll('[type="radio"], .cited-by, .gist, .question.inline'))
    extra.remove();
  for (const element of [copy, ...copy.querySelectorAll('[id], [data-field], [data-row]')]) {
    for (const name of ['id', 'data-field', 'data-row', 'data-noted', 'tabindex'])
      element.removeAttribute(name);
  }
  return copy;
}

/** A heading that is a row is wrapped, since it has an anchor of its own. */
const HEADING = ':is(h1, h2, h3, h4, h5, h6), :has(> :is(h1, h2, h3, h4, h5, h6):only-child)';
const BLOCKS_UNDER_HEADING = 3;

/** A row of a Markdown plan needs the styles of its prose, and a heading says little without what follows it. */
function passageOf(row: Element): Element {
  const blocks = [row];
  let next = row.matches(HEADING) ? row.nextElementSibling : null;
  for (
    ;
    next && !next.matches(HEADING) && blocks.length <= BLOCKS_UNDER_HEADING;
    next = next.nextElementSibling
  )
    blocks.push(next);
  const prose = Object.assign(document.createElement('div'), { className: 'prose preview-passage' });
  prose.append(...blocks.map(copyOf));
  return prose;
}

export function previewContentOf(row: Element): Element {
  if (!(row instanceof HTMLTableRowElement)) return row.closest('.prose') ? passageOf(row) : copyOf(row);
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
