/** The text nodes of a block of code, without what the page has put between them, such as an earlier wording. */
export function codeNodesOf(block: Element): Text[] {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) {
    const chrome = walker.currentNode.parentElement?.closest('[data-chrome]');
    if (!chrome || !block.contains(chrome)) nodes.push(walker.currentNode as Text);
  }
  return nodes;
}

export function codeOf(block: Element): string {
  return codeNodesOf(block)
    .map(({ data }) => data)
    .join('');
}
