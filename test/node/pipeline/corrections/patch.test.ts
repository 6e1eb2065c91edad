import fc from 'fast-check';
import { stringify } from 'safe-stable-stringify';
import { expect, test } from 'vitest';
import { Document, isSeq, visit } from 'yaml';
import { makeCorrections } from '../../../../src/node/pipeline/corrections/operations.js';
import { patchNarrative } from '../../../../src/node/pipeline/corrections/patch.js';
import { withClearEscapes } from '../../../../src/node/pipeline/narrative/ambiguities.js';
import { parseNarrative } from '../../../../src/node/pipeline/narrative/parse.js';
import { writeNarrative, writeSection } from '../../../../src/node/pipeline/narrative/write.js';
import { formatFieldPath, valueAt } from '../../../../src/core/json/field-path.js';
import { key, narrativeValues, value } from '../narrative/arbitraries.js';

const origin = { owner: 'lead', artifactPath: 'ledger.json' };
const fence = (field, yaml) => `## ${field}\n\`\`\`yaml\n${yaml}\`\`\`\n`;

function correct(text, entries) {
  const base = parseNarrative(text, origin);
  expect(base.issues).toBeUndefined();
  const numbered = entries.map((entry, index) => ({ id: `K-${index}`, ...entry }));
  const { draft, issues } = makeCorrections(base.value.values, numbered, {}, origin);
  return { text: patchNarrative(base.value, draft.root), values: draft.values(), issues };
}

const at = (path) => `verdictCard.${path}`;
const replace = (path, replacement) => ({ op: 'replace', path: at(path), replacement });
const add = (path, replacement) => ({ op: 'add', path: at(path), replacement });
const remove = (path) => ({ op: 'remove', path: at(path) });

test.each([
  ['a:   old\nb: 003\n', [replace('a', 'new words')], 'a:   new words\nb: 003\n'],
  ["a: 'old'\n# why\n", [replace('a', 'new')], 'a: "new"\n# why\n'],
  ['a: old\n', [replace('a', 'fix #12')], 'a: "fix #12"\n'],
  ['a: |\n  one\n  two\n\n# kept\nb: 1\n', [replace('a', 'Up.\nGo')], 'a: "Up.\\nGo"\n\n# kept\nb: 1\n'],
  ['a: old\n', [replace('a', 'x\ny')], 'a: "x\\u000ay"\n'],
  ['a:\n  - Name: x\n    b: 1\n', [remove('a[0].b')], 'a: [{"Name":"x"}]\n'],
  ['a:\nb: 1\n', [replace('a', 2)], 'a: 2\nb: 1\n'],
  ['a:\n- x\n- y\nb: 1\n', [remove('a[0]'), remove('a[1]')], 'a: []\nb: 1\n'],
  [
    'a:\n  - x\n  # kept\n  - y\n  - z\n',
    [remove('a[0]'), replace('a[2]', 'w')],
    'a:\n  # kept\n  - y\n  - w\n',
  ],
  ['a:\n  - b: 1\n    c: 2\n', [remove('a[0].b')], 'a:\n  -\n    c: 2\n'],
  ['a:\n  - b: 1\n', [add('a[1]', { b: 'x' }), add('a[0].c', 2)], 'a:\n  - b: 1\n    c: 2\n  - b: "x"\n'],
  ['a: [ x,  y, z ]\n', [remove('a[0]'), remove('a[2]'), add('a', 'w')], 'a: [ y, "w" ]\n'],
  ['a: { b: 1,  c: 2 }\n', [replace('a', { b: 1, c: 3 })], 'a: { b: 1,  c: 3 }\n'],
  ['a: 1.10\nb: 2\n', [{ op: 'move', fromPath: at('a'), path: at('c') }], 'b: 2\nc: "1.10"\n'],
])('%j with %j', (before, entries, after) => {
  const dress = (yaml) => `\uFEFF# Title\n${fence('verdictCard', yaml)}<!-- end -->`.replaceAll('\n', '\r\n');
  expect(correct(dress(before), entries)).toMatchObject({ text: dress(after), issues: [] });
});

test('sections are replaced, removed and added', () => {
  const { text } = correct(
    `## userExplanation\n\nOld.\n\n${fence('summary', '[]\n')}${fence('header', '{}\n')}`,
    [
      { op: 'replace', path: 'userExplanation', replacement: 'New.\n\nMore.' },
      { op: 'remove', path: 'summary' },
      { op: 'add', path: 'verdictCard', replacement: { a: 1 } },
    ],
  );
  expect(text).toBe(
    `## userExplanation\n\nNew.\n\nMore.\n\n${fence('header', '{}\n')}\n## verdictCard\n\n\`\`\`yaml\na: 1\n\`\`\`\n`,
  );
});

function* pathsIn(node, steps = []) {
  if (steps.length > 0) yield steps;
  if (typeof node !== 'object' || node === null) return;
  for (const name of Object.keys(node))
    yield* pathsIn(node[name], [...steps, Array.isArray(node) ? +name : name]);
}

/** The same values as different writers lay them out. */
const LAYOUTS = {
  ours: (field, content) => writeSection(field, content),
  json: (field, content) => fence(field, `${JSON.stringify(content, null, 2)}\n`),
  commented(field, content) {
    const document = new Document(content, { aliasDuplicateObjects: false });
    visit(document, {
      Scalar(place, node, path) {
        if (place === 'key' && path.at(-2).items.length === 1) node.type = 'QUOTE_SINGLE';
        // A comment has a line of its own, which it would not have after a list's dash.
        const followsDash = isSeq(path.at(-3)) && path.at(-2).items[0] === path.at(-1);
        if (place === 'key' && !followsDash) node.commentBefore = ' above';
        if (place !== 'key' && typeof node.value === 'string') node.type = 'QUOTE_DOUBLE';
      },
    });
    const yaml = document.toString({ indentSeq: false, indent: 4, doubleQuotedAsJSON: true });
    return fence(field, yaml.replace(/"(?:[^"\\]|\\.)*"/gs, withClearEscapes));
  },
};

const pick = fc.record({
  op: fc.constantFrom('replace', 'remove', 'add', 'move'),
  first: fc.nat(),
  second: fc.nat(),
  name: key,
  replacement: value,
});

function entryFor(values, { op, first, second, name, replacement }) {
  const paths = [...pathsIn(values)];
  const [steps, other] = [paths[first % paths.length], paths[second % paths.length]];
  const inside = (parent) => {
    const found = valueAt(values, parent);
    return formatFieldPath([...parent, Array.isArray(found) ? found.length : name]);
  };
  // A prose field takes text alone; the check refuses anything else before a patch is made.
  if (steps[0] === 'userExplanation' && typeof replacement !== 'string') replacement = 'text';
  if (op === 'move') return { op, fromPath: formatFieldPath(steps), path: inside(other) };
  if (op === 'add') return { op, path: inside(steps), replacement };
  return { op, path: formatFieldPath(steps), ...(op === 'replace' && { replacement }) };
}

test('the patched text reads as the corrected values, and untouched sections keep their bytes', () => {
  const layout = fc.constantFrom(...Object.keys(LAYOUTS));
  const picks = fc.array(pick, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      narrativeValues,
      layout,
      fc.constantFrom('\n', '\r\n'),
      picks,
      (values, name, lineEnd, chosen) => {
        const sections = Object.entries({ ...values, header: {} }).map(([field, content]) => [
          field,
          LAYOUTS[name](field, content).replaceAll('\n', lineEnd),
        ]);
        const entries = chosen.map((choice) => entryFor(values, choice));
        const result = correct(sections.map(([, text]) => text).join(''), entries);
        const reread = parseNarrative(result.text, origin);
        expect(reread.issues).toBeUndefined();
        expect(stringify(reread.value.values)).toBe(stringify(result.values));
        for (const [field, text] of sections) {
          const touched = entries.some(
            ({ path, fromPath }) => path.startsWith(field) || fromPath?.startsWith(field),
          );
          if (!touched) expect(result.text).toContain(text);
        }
      },
    ),
    { numRuns: 600 },
  );
});

test('replacing values changes their lines and no other', () => {
  const rows = Array.from({ length: 12 }, (_, index) => ({
    id: `S-00${index}`,
    text: `Row ${index}`,
    n: [index],
  }));
  const before = writeNarrative({ summary: rows }).split('\n');
  fc.assert(
    fc.property(fc.uniqueArray(fc.tuple(fc.nat(11), value), { selector: ([index]) => index }), (changes) => {
      const entries = changes.map(([index, replacement]) => ({
        op: 'replace',
        path: `summary[${index}].text`,
        replacement,
      }));
      const after = correct(before.join('\n'), entries).text.split('\n');
      expect(after).toHaveLength(before.length);
      expect(before.filter((line, number) => line !== after[number])).toEqual(
        changes
          .map(([index]) => index)
          .sort((a, b) => a - b)
          .map((index) => `  text: Row ${index}`),
      );
    }),
  );
});
