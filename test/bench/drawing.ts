import { join } from 'node:path';
import { CLI } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { interleave } from './measure.js';
import { withServed } from './serving.js';
import { amount, printRow } from './table.js';

/** A block for the first screen, and the page script that tells when it has been drawn. */
const BLOCKS = {
  'coloured code': [
    '```ts\nconst pause = (attempt: number): number => 1000 * 2 ** attempt;\n```',
    "CSS.highlights.get('keyword')?.size",
  ],
  'a drawn diagram': [
    '```mermaid\nflowchart LR\n  Cart --> Payment --> Paid{Paid?}\n  Paid -- no --> Cart\n  Paid -- yes --> Receipt\n```',
    "document.querySelector('.diagram img')?.naturalWidth",
  ],
};

export async function benchDrawing({ subjects, rounds, ...setting }) {
  for (const [what, [block, isDrawn]] of Object.entries(BLOCKS)) {
    const delay = (page) =>
      page.evaluate(`Promise.all([readable, probes.until(() => ${isDrawn})])
        .then(([shown, drawn]) => performance.timeOrigin + drawn - shown)`);
    const cells = [];
    for (const { name, text } of subjects.Markdown) {
      const path = join(tempDir({ [name]: text.replace(/^# .*\n/m, `$&\n${block}\n`) }), name);
      const { time } = await interleave(rounds, {
        time: () => withServed(setting, [CLI, 'open', path, '--no-browser'], {}, delay),
      });
      cells.push(amount(time, 'ms'));
    }
    printRow(`From a readable served page to ${what}`, cells);
  }
}
