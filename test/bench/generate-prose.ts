import { times, type Random } from './random.js';
import { VOCABULARIES, type Language } from './vocabulary.js';

/** Writes the text of one report. No prose field repeats. */
export function proseWriter(random: Random, language: Language, someId: () => string) {
  const { int, pick, oneIn } = random;
  const vocabulary = VOCABULARIES[language];
  const { kinds, nouns, verbs } = VOCABULARIES.en;
  const written = new Set<string>();

  const slots: Record<string, () => string> = {
    thing: () => `${pick(vocabulary.kinds)} ${pick(vocabulary.nouns)}`,
    verb: () => pick(vocabulary.verbs),
    number: () => String(int(2, 9000)),
    id: someId,
  };
  const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const fill = (patterns: string[]): string =>
    capitalize(pick(patterns).replace(/\{(\w+)\}/g, (_, slot: string) => slots[slot]()));

  // Mostly short, as in real reports, where the cost of a page goes by its count of fields.
  const sentence = (): string => fill(oneIn(3) ? vocabulary.sentences : vocabulary.remarks);
  const path = (): string => `src/${pick(kinds)}/${pick(verbs)}-${pick(nouns)}.ts`;
  const pathLine = (): string => `${path()}:${int(1, 400)}`;
  const call = (): string => `${pick(verbs)}${capitalize(pick(nouns))}(${pick(kinds)})`;

  function table(rows: number): string {
    const row = (...cells: unknown[]): string => `| ${cells.join(' | ')} |`;
    const body = times(rows, () => row(fill(['{thing}']), `\`${call()}\``, int(1, 9000), someId()));
    return [row(...times(4, () => fill(['{thing}']))), '|---|---|--:|---|', ...body].join('\n');
  }

  const spans = [
    () => `\`${call()}\``,
    () => `(\`${call()}\`)`,
    () => `\`${pathLine()}\`,`,
    () => `\`${pick(kinds)}_${pick(nouns)}\``,
    () => `**${fill(['{thing}'])}**`,
    () => `*${slots.verb()}*`,
    () => `[${slots.thing()}](https://docs.example.com/${pick(nouns)})`,
  ];

  /** One to three spans, anywhere: fields of one shape would be parsed only once. */
  function withSpans(text: string): string {
    const words = text.split(' ');
    times(int(1, 3), () => words.splice(int(0, words.length), 0, pick(spans)()));
    return words.join(' ');
  }

  const blocks = [
    () => table(int(2, 5)),
    () => times(int(2, 4), () => `- ${field(sentence)}`).join('\n'),
    () => times(int(2, 4), (index) => `${index + 1}. ${field(sentence)}`).join('\n'),
    () => ['```ts', ...times(int(2, 5), () => `const ${pick(nouns)} = await ${call()};`), '```'].join('\n'),
    () => `> ${sentence()} [${fill(['{thing}'])}](https://docs.example.com/${pick(kinds)}/${pick(nouns)})`,
  ];

  let blockCount = 0;
  /** In turn, so that a small report has each kind too. */
  const nextBlock = (): string => blocks[blockCount++ % blocks.length]();

  /** A third of all fields get markup. Where a block fits, a quarter of those get one. */
  function field(write: () => string, fitsBlock = false): string {
    const hasMarkup = oneIn(3);
    let text = write();
    while (written.has(text)) text = write();
    written.add(text);
    if (!hasMarkup) return text;
    return fitsBlock && oneIn(4) ? `${text}\n\n${nextBlock()}` : withSpans(text);
  }

  const passage = (): string =>
    [...times(int(1, 2), sentence), ...(oneIn(3) ? [fill(vocabulary.citations)] : [])].join(' ');

  /** A document in one string, with headings and every kind of block. */
  function document(bytes: number): string {
    const sections: string[] = [];
    for (let size = 0; size < bytes; size += Buffer.byteLength(sections.at(-1)) + 2) {
      const paragraphs = times(3, () => field(passage));
      sections.push([`## ${fill(vocabulary.titles)}`, ...paragraphs, nextBlock()].join('\n\n'));
    }
    return sections.join('\n\n');
  }

  return {
    sentence,
    withSpans,
    call,
    thing: () => fill(['{thing}']),
    title: () => field(() => fill(vocabulary.titles)),
    line: () => field(sentence),
    paragraph: () => field(passage, true),
    question: () => field(() => `${sentence()} ${fill(vocabulary.questions)}`),
    choices: () => [...'abc'].map((letter) => `(${letter}) ${fill(vocabulary.titles)}.`).join(' '),
    path,
    pathLine,
    table,
    document,
  };
}
