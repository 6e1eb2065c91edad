// A made-up Markdown plan with the make-up of real ones. By bytes, about half of a real plan is list items, a fifth
// paragraphs and a fifth fenced code. Each 100 KB has some 130 headings, 340 code spans and 290 bold phrases.
import { proseWriter } from './generate-prose.js';
import { seededRandom, times } from './random.js';

export const PLAN_SIZES = { usual: 36_000, large: 400_000 };

/** The file that the plan's first citation names, for a preview of cited code. */
export const CITED_FILE = 'src/cited.ts';

export function generatePlan(bytes: number, seed: number): string {
  const random = seededRandom(seed);
  const { int, pick, oneIn } = random;
  let tasks = 0;
  const taskId = (number: number): string => `T${String(number).padStart(3, '0')}`;
  const prose = proseWriter(random, 'en', () => taskId(int(1, Math.max(tasks, 1))));
  const { sentence, withSpans, thing, call, path } = prose;

  const words = (): string => (oneIn(4) ? withSpans(sentence()) : sentence());
  const item = (): string =>
    `${oneIn(3) ? `**${thing()}:** ` : ''}${words()}${oneIn(6) ? ` \`${path()}\`` : ''}`;
  const paragraph = (): string => times(int(1, 3), words).join(' ');
  const lines = {
    ts: () =>
      pick([`  const result = await ${call()};`, `  if (!${call()}) return;`, `  // ${thing()}`, '}']),
    bash: () => pick([`npm test -- ${path()}`, `git add ${path()}`]),
    json: () => `  "${thing()}": ${int(1, 9000)},`,
    sql: () => `SELECT count(*) FROM orders WHERE id > ${int(1, 9000)};`,
  };
  function code(): string {
    const language = pick(['ts', 'ts', 'ts', 'bash', 'bash', 'json', 'sql']);
    return [`\`\`\`${language}`, ...times(int(3, 24), lines[language]), '```'].join('\n');
  }
  const lists = [
    () =>
      times(int(3, 8), () => `${oneIn(5) ? '  ' : ''}- ${item()}`)
        .join('\n')
        .trimStart(),
    () => times(int(3, 7), (index) => `${index + 1}. ${item()}`).join('\n'),
    () => times(int(2, 6), () => `- [ ] ${taskId(++tasks)} ${item()}`).join('\n'),
  ];
  function section(index: number): string {
    return [
      `${index % 4 ? '###' : '##'} ${thing()} and the ${thing().toLowerCase()}`,
      paragraph(),
      pick(lists)(),
      ...(oneIn(3) ? [code()] : []),
      ...(oneIn(18) ? [prose.table(int(3, 6))] : []),
    ].join('\n\n');
  }

  const opening = [
    '---\nstatus: draft\n---',
    `# ${thing()} plan`,
    `${paragraph()} It starts at \`${CITED_FILE}:20\`. Records are kept for [NEEDS CLARIFICATION: how long?].`,
  ];
  const sections: string[] = [];
  for (let size = 0; size < bytes - 600; size += (sections.at(-1)?.length ?? 0) + 2)
    sections.push(section(sections.length));
  const questions = times(3, () => `- ${prose.question()}`).join('\n');
  return `${[...opening, ...sections, '## Open questions', questions].join('\n\n')}\n`;
}
