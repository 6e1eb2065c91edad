import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { timeCommand } from './commands.js';
import { interleave, timed } from './measure.js';
import { generated, RECORD_SIZES, recordSubject, SEED, subjectOf } from './subjects.js';
import { amount, printRow, ratio } from './table.js';

/** An earlier version that differs in every block: a word is added to each line of a plan, and a record is another's. */
function earlierVersionOf(kind, { name, text }, size) {
  if (kind === 'Markdown')
    return subjectOf(name, text.replace(/^(?!---|\s*```|\|-)(.*?[a-z]{3})/gm, '$1 earlier'));
  return recordSubject({
    ...generated({ ...RECORD_SIZES[size], seed: SEED + 1 }),
    header: JSON.parse(text).header,
  });
}

/** Comparing two rounds must stay near linear, so its ratio to a plain render should not grow with the size. */
export async function benchRounds({ subjects, rounds }) {
  const library = await import('../../dist/library/library.js');
  for (const [kind, sizes] of Object.entries(subjects)) {
    const results = [];
    for (const [size, subject] of sizes.entries()) {
      const { path, folder } = subject;
      const render = (...flags) =>
        timeCommand(['render', path, '--out', join(folder, 'round.html'), ...flags]);
      results.push(
        await interleave(rounds, {
          plain: render(),
          none: render('--previous', subjectOf(subject.name, subject.text).path),
          every: render('--previous', earlierVersionOf(kind, subject, size).path),
          library: () => timed(() => library.renderHtml(library.loadReport(readFileSync(path), path).value)),
        }),
      );
    }
    const ratios = (name) => results.map((result) => ratio(result[name], result.plain));
    printRow(`A next round with no block changed ÷ \`render\`, ${kind}`, ratios('none'));
    printRow(`A next round with every block changed ÷ \`render\`, ${kind}`, ratios('every'));
    printRow(
      `Library, load and render when warm, ${kind}`,
      results.map(({ library: time }) => amount(time, 'ms')),
    );
  }
}
