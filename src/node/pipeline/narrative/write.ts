import { CORE_SCHEMA, dump, SCALAR_STYLE, visit, type Node } from 'js-yaml';
import type { JsonObject } from '../../../core/json/json-value.js';
import { mayBeSentence, withClearEscapes } from './ambiguities.js';
import { splitSections } from './sections.js';
import { isCollection, parseYamlTree, type YamlNode } from './yaml-tree.js';

/** A value on one line. JSON is YAML that reads the same at any indentation and before any comment. */
export function writeJson(value: unknown): string {
  // Without a space, `[1,500]` could be one number.
  return JSON.stringify(value).replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(?<=\d),(?=\d)/gs, (match) =>
    match === ',' ? ', ' : withClearEscapes(match),
  );
}

/** The library has no setting for how it escapes, so its double-quoted texts are found and changed afterwards. */
function clearEscapes(yaml: string): string {
  const pieces: string[] = [];
  let from = 0;
  function rewrite(node: YamlNode): void {
    if (isCollection(node)) return node.items.forEach(rewrite);
    if (yaml[node.start] !== '"') return;
    pieces.push(yaml.slice(from, node.start), writeJson(node.text));
    from = node.end;
  }
  const root = yaml.includes('\\') && parseYamlTree(yaml).root;
  if (root) rewrite(root);
  return pieces.join('') + yaml.slice(from);
}

const isText = (node: Node): boolean => node.kind === 'scalar' && node.tag.endsWith(':str');

function quoteSentenceKeys(items: Node[]): void {
  const isAmongTexts = items.some(isText);
  for (const item of items) {
    const key = item.kind === 'mapping' && item.items.length === 1 ? item.items[0]?.key : undefined;
    if (key?.kind === 'scalar' && mayBeSentence(key.value, isAmongTexts))
      key.style = SCALAR_STYLE.SINGLE_QUOTED;
  }
}

/** A value as block YAML, with no final line break. With `quoted`, every text is in quotes, on one line. */
export function writeYaml(value: unknown, quoted = false): string {
  // A lone text starts in the first column, where one of its lines could close the fence.
  if (typeof value === 'string') return writeJson(value);
  const yaml = dump(value, {
    schema: CORE_SCHEMA,
    lineWidth: -1,
    noRefs: true,
    skipInvalid: true,
    transform: (documents) =>
      visit(documents, (node, { isKey }) => {
        if (node.kind === 'sequence') quoteSentenceKeys(node.items);
        if (node.kind !== 'scalar') return;
        // The reader takes a number only as JavaScript writes it: `1e+21`, not `1.e+21`.
        if (!isText(node)) node.value = node.value.replace('.e', 'e');
        // White space at the ends of a text would depend on the blank lines around it.
        else if ((quoted && !isKey) || node.value !== node.value.trim())
          node.style = SCALAR_STYLE.DOUBLE_QUOTED;
      }),
  });
  return clearEscapes(yaml).slice(0, -1);
}

/** Whether a text under a heading reads back as it is: with no heading, open fence or outer blank line. */
function standsAsProse(text: string): boolean {
  const sample = `## field\n${text}\n`;
  let sound = !text.includes('\r') && text.isWellFormed();
  const [section] = splitSections(sample, () => (sound = false));
  return sound && section?.kind === 'prose' && sample.slice(section.body.start, section.body.end) === text;
}

export function writeBody(value: unknown): string {
  return typeof value === 'string' && standsAsProse(value)
    ? value
    : `\`\`\`yaml\n${writeYaml(value)}\n\`\`\``;
}

export function writeSection(field: string, value: unknown): string {
  return `## ${field}\n\n${writeBody(value)}\n`;
}

/** The narrative that `parseNarrative` reads back as these values. */
export function writeNarrative(values: JsonObject): string {
  return Object.entries(values)
    .map(([field, value]) => writeSection(field, value))
    .join('\n');
}
