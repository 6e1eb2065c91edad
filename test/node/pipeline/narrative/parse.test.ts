import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNarrative } from '../../../../src/node/pipeline/narrative/parse.js';
import { writeNarrative } from '../../../../src/node/pipeline/narrative/write.js';
import { narrativeValues, text } from './arbitraries.js';

const origin = { owner: 'report-writer', artifactPath: 'narrative.md' };
const block = (field, yaml) => `## ${field}\n\`\`\`yaml\n${yaml}\n\`\`\`\n`;
const card = (yaml) => block('verdictCard', yaml);

function valuesOf(source) {
  const result = parseNarrative(source, origin);
  expect(result.issues).toBeUndefined();
  return result.value.values;
}
const faultsOf = (source) => parseNarrative(source, origin).issues.map(({ reason }) => reason);

describe('sections', () => {
  const sample = `# Title\n<!-- draft -->\n\n${card('nextStep: |-\n  Run:\n  ```\n  ## x\n  ```')}<!-- note -->\n## userExplanation\n\nOne.\n\n### Two\n\`\`\`sh\n## not a heading\n\`\`\`\n\n`;
  const expected = {
    verdictCard: { nextStep: 'Run:\n```\n## x\n```' },
    userExplanation: 'One.\n\n### Two\n```sh\n## not a heading\n```',
  };

  test.each([
    ['as written', sample],
    ['with a BOM and CRLF', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['with no final line break', sample.trimEnd()],
  ])('are read %s', (_, source) => expect(valuesOf(source)).toEqual(expected));

  test('prose may have headings of its own, and quote a section in a longer fence', () => {
    const prose = '### Summary\nOne.\n````md\n## summary\n````';
    expect(valuesOf(`## userExplanation\n${prose}`).userExplanation).toBe(prose);
  });

  test('an analysis of another type has a block of its own', () => {
    expect(valuesOf(block('securityAnalysis', 'a: b'))).toEqual({ securityAnalysis: { a: 'b' } });
  });

  test.each([
    ['', /^line 1: there is no "## <field>" section/],
    [`Here is the report:\n${card('a: b')}`, /^line 1: this text belongs to no field/],
    [`${card('a: b')}## Notes\n`, /^line 5: "## Notes" is not a top-level field.*verdictCard/],
    ['## __proto__\n', /^line 1: "## __proto__" is not a top-level field/],
    [card('a: b') + card('a: b'), /^line 5: "## verdictCard" is given twice/],
    [`${card('a: b')}More.\n`, /^line 5: this text follows the yaml block/],
    ['## verdictCard\nThe card:\n```yaml\na: b\n```\n', /^line 2: this field is not prose/],
    ['## verdictCard\n```yaml\na: b\n', /^line 2: this fence is never closed/],
    ...['### summary', '##summary', '# summary', ' ## summary', '### Summary', '**summary**', 'summary:'].map(
      (heading) => [
        `## userExplanation\nOne.\n${heading}\n\n\`\`\`yaml\n- a\n\`\`\`\n`,
        /^line 3: this line would be part of the prose above; write "## summary"/,
      ],
    ),
    ['## userExplanation\nOne.\n### evidence\nTwo.\n', /^line 3: .*write "## evidence"/],
    [
      `## userExplanation\n\`\`\`sh\nls\n${block('summary', '- a')}`,
      /^line 2: this fence runs over "## summary"/,
    ],
    [card('a: b').replaceAll('\n', '\r'), /^line 1: a line ends in CR alone/],
  ])('%j is refused with its line', (source, reason) => {
    expect(faultsOf(source)).toEqual([expect.stringMatching(reason)]);
  });

  test('the faults of all sections come together', () => {
    const faults = faultsOf(`${card('a: *x\nb: c # d')}## other\n${block('summary', '- a: b: c')}`);
    expect(faults.map((reason) => reason.split(':')[0])).toEqual(['line 3', 'line 4', 'line 6', 'line 9']);
  });
});

describe('YAML as agents type it', () => {
  test.each([
    ...['003', '1.10', 'no', 'on', '0x1F', '1e3', '.inf', '~', '2026-05-17', '10:30', 'C#', 'a#b'].map(
      (w) => [w, w],
    ),
    ['12345678901234567890', '12345678901234567890'],
    ['12', 12],
    ['-1.5', -1.5],
    ['true', true],
    ['', null],
    ['"a # b"\n# A comment.', 'a # b'],
    [String.raw`'move C:\new\table'`, String.raw`move C:\new\table`],
    [String.raw`move C:\new\table`, String.raw`move C:\new\table`],
    [String.raw`"C:\\new \"x\" \u00e9"`, String.raw`C:\new "x" é`],
    [String.raw`"One.\n\nTwo:\n- a\n- b"`, 'One.\n\nTwo:\n- a\n- b'],
    ['|-\n  "Retry" #412\n  #413 \\n \u001b[31m', '"Retry" #412\n#413 \\n \u001b[31m'],
    ['a\n#y: off\n# Why.\n####', 'a'],
    ["['1,000 rows', E-1,E-2, 1,2, 100, 200]", ['1,000 rows', 'E-1', 'E-2', 1, 2, 100, 200]],
    ['[\n  a,\n  b,\n  # why\n]', ['a', 'b']],
    ['{\n  a: "b #1\n  ]"\n}', { a: 'b #1 ]' }],
    ["\n- 'Warning: no'\n- 'Name': x\n- { Name: y }", ['Warning: no', { Name: 'x' }, { Name: 'y' }]],
    ['\n- path: a.ts\n- Steps:\n    - one', [{ path: 'a.ts' }, { Steps: ['one'] }]],
  ])('%j is %j', (word, value) => expect(valuesOf(card(`x: ${word}`)).verdictCard.x).toEqual(value));

  test('a block of JSON means its escapes', () => {
    expect(valuesOf(card(JSON.stringify({ x: 'a\tb\nc' }))).verdictCard.x).toBe('a\tb\nc');
  });

  test('every invalid line of a block is listed', () => {
    const faults = faultsOf(block('summary', '- text: a: b\n  id: S-1\n- text: `c` d\n  title: "e" f'));
    expect(faults.map((reason) => reason.split(':')[0])).toEqual(['line 3', 'line 5', 'line 6']);
  });

  test("a field's schema says whether a word is text or a number", () => {
    expect(valuesOf(card('nextStep: 2024\ndirection: true\napprovalRequired: True')).verdictCard).toEqual({
      nextStep: '2024',
      direction: 'true',
      approvalRequired: true,
    });
    const yaml = 'rankedOptions:\n  - coverageSummary: { coveragePercent: 80.0 }';
    const { rankedOptions } = valuesOf(
      block('implementationOptionSelection', yaml),
    ).implementationOptionSelection;
    expect(rankedOptions[0].coverageSummary.coveragePercent).toBe(80);
  });

  test.each([
    ['x: fixes ticket #12', /^line 3: YAML would drop "#12"/],
    ['x: #fff\ny: 1', /^line 3: YAML would drop "#fff"/],
    ['x: fixes issue\n  #12 too', /^line 4: YAML would drop "#12 too"/],
    ['nextStep: 3 # of retries', /^line 3: YAML would drop/],
    ['x: "Retry" #412 must merge first', /^line 3: YAML would drop "#412 must merge first"/],
    ["x: 'Retry'\n  #412 too", /^line 4: YAML would drop "#412 too"/],
    ['x:\n  - wait for\n    #412 to merge\n  - b', /^line 5: YAML would drop "#412 to merge"/],
    ['x: wait for\n  # of rows\ny: 1', /^line 4: YAML would drop "# of rows"/],
    ['x: |-\n  wait for\n#412 to merge', /^line 5: YAML would drop "#412 to merge"/],
    ...['"Retry"', "'Retry'", '3', 'true', '[a]', '{ a: b }', '|-'].map((value) => [
      `x: ${value} # must merge first`,
      /^line 3: YAML would drop "# must merge first"/,
    ]),
    ['x: # of rows\n  - a', /^line 3: YAML would drop "# of rows"/],
    ['x: "Retry"\n  # of rows', /^line 4: YAML would drop "# of rows"/],
    ['x: |-\n    Steps\n  # Heading', /^line 5: YAML would drop "# Heading"/],
    ['x: [a] #412', /^line 3: YAML would drop "#412"/],
    ['x: | #412\n  a', /^line 3: YAML would drop "#412"/],
    ...[
      String.raw`move C:\new\table`,
      String.raw`src\new`,
      String.raw`\bword\b`,
      String.raw`split on \n`,
      String.raw`C:\nVidia`,
      String.raw`user\_id`,
    ].map((text) => [
      `x: "${text}"`,
      /^line 3: in double quotes, YAML would turn \\. into another character/,
    ]),
    [String.raw`{ "x": "C:\new" }`, /^line 3: in double quotes/],
    [String.raw`x: "C:\users"`, /^line 3: is not valid YAML.*a backslash stays as typed/],
    ['x: [1,000 rows]', /^line 3: YAML would split "1,000 rows"/],
    ['x: [12,500]', /^line 3: YAML would split "12,500"/],
    ['x: [call(a, b)]', /^line 3: YAML would split "call\(a, b\)"/],
    ['x:\n  - Warning: do not run twice', /^line 4: YAML would read "Warning" as a field's name/],
    ['x:\n  - Stop it\n  - note: once', /^line 5: YAML would read "note" as a field's name/],
    ['x: [Step 1: go]', /^line 3: YAML would read "Step 1"/],
    ['y: [\n  a\n]\nx: |\n    f {\n  }', /^line 8: this line is indented less/],
    ['x: 1\nx: 2', /^line 4: is given twice/],
    ['x: *.ts', /^line 3: .* is an alias/],
    ['x: &mut self', /^line 3: .* is an anchor/],
    ['x: !important rule', /^line 3: .* is a tag/],
    ['x: { text: one, two }', /^line 3: "two" has no value/],
    ['x: Note: this', /^line 3: is not valid YAML.*single quotes/],
    ['x: `code` first', /^line 3: is not valid YAML.*single quotes/],
    ['x: 1\n---\ny: 2', /^line 4: "---" starts a second document/],
  ])('%j is refused', (yaml, reason) =>
    expect(faultsOf(card(yaml))).toEqual([expect.stringMatching(reason)]),
  );

  test('__proto__ and 003 are keys like any other', () => {
    const { verdictCard } = valuesOf(card('__proto__: { a: 1 }\n003: b'));
    expect(JSON.stringify(verdictCard)).toBe('{"__proto__":{"a":1},"003":"b"}');
  });
});

describe('limits', () => {
  test.each([
    ['size', 'x'.repeat(8 * 2 ** 20 + 1), /limit of 8 MB/],
    ['nested brackets', card('['.repeat(700_000)), /line 3: .*limit of 100 levels/],
    ['nested dashes', card('- '.repeat(100_000)), /line 3: .*limit of 100 levels/],
    ['separators', card(`[${'a,'.repeat(2_000_000)}]`), /limit of 750,000/],
    ['values', card(`[${'a,'.repeat(200_000)}]`), /has 200,002 values.*the limit is 200,000/],
    ...['- a\n', 'a|', 'E-001 ', '**a** ', '`a` ', '[a](b) '].map((part) => [
      `a text of ${JSON.stringify(part)}`,
      `## userExplanation\n${part.repeat(200_001)}`,
      /the limit is 200,000/,
    ]),
    ['faults', '## x\n'.repeat(100_000), /stopped after 200 faults/],
  ])('%s', (_, source, reason) => expect(faultsOf(source).at(-1)).toMatch(reason));
});

describe('properties', () => {
  test('written values are read back, with LF or CRLF', () => {
    fc.assert(
      fc.property(narrativeValues, (values) => {
        const written = writeNarrative(values);
        for (const source of [written, written.replaceAll('\n', '\r\n')])
          expect(JSON.stringify(valuesOf(source))).toBe(JSON.stringify(values));
      }),
      { numRuns: 300 },
    );
  });

  test('a damaged narrative gives values or faults with lines', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(6), text), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(narrativeValues, damage, (values, cuts) => {
        const source = cuts.reduce((was, [at, length, insert]) => {
          const start = at % (was.length + 1);
          return was.slice(0, start) + insert + was.slice(start + length);
        }, writeNarrative(values));
        const result = parseNarrative(source, origin);
        if (result.ok) expect(JSON.parse(JSON.stringify(result.value.values))).toBeTypeOf('object');
        else for (const { reason } of result.issues) expect(reason).toMatch(/^line \d+: /);
      }),
      { numRuns: 500 },
    );
  });
});
