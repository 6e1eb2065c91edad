import { CLI } from '../support/run-cli.js';
import { wholeReport } from './browser.js';
import { interleave, median } from './measure.js';
import { withServed } from './serving.js';
import { subjectOf } from './subjects.js';
import { amount, printRow } from './table.js';

const FRAME_MS = 16.7;
const at = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
const TEXT = 'main p[data-line], main #summary .prose[data-field]';

/** What a reader does, as page script: the act, and what shows that it is done. */
const ACTS = {
  'Opening a note': [
    `getSelection().selectAllChildren(${at(TEXT)});
     document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }))`,
    at('.note-editor'),
  ],
  'Opening the verdict': [
    `${at('.bar [aria-haspopup=dialog]')}.click()`,
    at(':popover-open input[type=radio]'),
  ],
  'A preview of cited code': [`${at('[data-preview]')}.click()`, at('#file-preview pre')],
};

async function keystroke(page) {
  await page.locator('#C-001 textarea').first().click();
  await page.waitForTimeout(300);
  await page.evaluate('probes.keystrokes.length = 0');
  // Not a multiple of a frame, so that the keys fall all over it.
  await page.keyboard.type('the quick brown fox jumps', { delay: 37 });
  return median(await page.evaluate('probes.keystrokes'));
}

async function measureActs(page, names) {
  await wholeReport(page);
  await page.waitForTimeout(1000);
  const times = { task: await page.evaluate('probes.longestTask(0)') };
  for (const name of names) {
    const [act, done] = ACTS[name];
    times[name] = await page.evaluate(`probes.time(() => { ${act} }, () => ${done})`);
    await page.keyboard.press('Escape');
    await page.waitForTimeout(300);
  }
  return { ...times, keystroke: await keystroke(page) };
}

/** Under `open`, where each change also goes to the server. */
export async function benchActions({ subjects, rounds, only, ...setting }) {
  for (const [kind, sizes] of Object.entries(subjects)) {
    if (only && kind !== only) continue;
    const names = Object.keys(ACTS).slice(0, kind === 'Markdown' ? 3 : 2);
    const results = [];
    for (const subject of sizes) {
      // A new folder each time, so that no draft is left from before.
      const args = () => [
        CLI,
        'open',
        subjectOf(subject.name, subject.text, subject.beside).path,
        '--no-browser',
      ];
      results.push(
        await interleave(rounds, {
          acts: () => withServed(setting, args(), {}, (page) => measureActs(page, names)),
        }),
      );
    }
    const amounts = (name) => results.map((result) => amount(result[name], 'ms'));
    printRow(`Longest task over 50 ms, served page, ${kind}`, amounts('task'), [50]);
    printRow(`A keystroke, ${kind}`, amounts('keystroke'), [FRAME_MS]);
    for (const name of names) printRow(`${name}, ${kind}`, amounts(name), [50]);
  }
}
