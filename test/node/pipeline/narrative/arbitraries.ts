import fc from 'fast-check';

const TRAPS = [
  ...[
    '003',
    '1.10',
    'no',
    'true',
    'null',
    '~',
    '1e3',
    ' # x',
    '#',
    ': ',
    '- ',
    '*a',
    '&a',
    '!a',
    '---',
    '...',
  ],
  ...['\n', '\n\n', '\r\n', '\t', ' ', '  ', '"', "'", '\\', '```', '~~~', '```yaml', '## summary', '|', '>'],
  ...['[', ']', '{', '}', ',', '?', '%', 'word', 'two words', '결제', '\u2028', '\u0085', '\uFEFF', '$&'],
];

/** Text made of what YAML and Markdown give a meaning to. */
export const text = fc.array(fc.constantFrom(...TRAPS), { maxLength: 5 }).map((parts) => parts.join(''));

export const key = fc.constantFrom('a', 'b', 'c', 'odd.key', '003', '__proto__', 'constructor', 'a: b', '');

const entries = (value) => fc.array(fc.tuple(key, value), { maxLength: 4 }).map(Object.fromEntries);

export const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.oneof(text, text, fc.constantFrom(0, 7, -1.5, 1e21, true, false, null)),
    fc.array(tie('value'), { maxLength: 4 }),
    entries(tie('value')),
  ),
}));

/** Values under keys that the schema leaves open. */
export const narrativeValues = fc
  .tuple(entries(value), text, entries(value))
  .map(([verdictCard, userExplanation, evidence]) => ({ verdictCard, userExplanation, evidence }));
