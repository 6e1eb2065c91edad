import { readFileSync } from 'node:fs';
import { wholeReport, withPage } from './browser.js';
import { generateTranslation, REPORT_FILE_NAME } from './generate-report.js';
import { generated, subjectOf } from './subjects.js';

const at = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

/** What a reader does, as page script: the act, and what shows that it is done. */
const ACTS = {
  'id preview': [`${at('.question a.ref')}.focus()`, at('#preview')],
  'next question': [`${at('.progress')}.click()`, "document.activeElement.matches('.question')"],
  'language switch': [`${at('.bar .language')}.click()`, "document.documentElement.lang === 'en'"],
  'note on a row': [
    `Object.assign(${at('#E-001')}, { tabIndex: -1 }).focus({ preventScroll: true });
     document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }))`,
    at('.note-editor'),
  ],
  'sidecar import': [`dispatchEvent(new DragEvent('drop', { dataTransfer: dropped }))`, at('.banner')],
  Export: [`${at('.bar .primary')}.click()`, at('#export-outcome .good')],
};

/** A measure that gives the time of each act on a translated page. */
export function actsInPage(browser, size) {
  const record = generated(size);
  record.meta = { reportLanguage: 'ko' };
  const subject = subjectOf(record, {
    [REPORT_FILE_NAME.replace('.data.', '.i18n.ko.')]: generateTranslation(record),
  });

  return () =>
    withPage(browser, async (page) => {
      await page.goto(subject.pageUrl);
      await wholeReport(page);
      const sidecar = JSON.stringify(readFileSync(subject.sidecar, 'utf8'));
      await page.evaluate(
        `window.dropped = new DataTransfer(); void dropped.items.add(new File([${sidecar}], 'a.md'))`,
      );
      const times = {};
      for (const [name, [act, done]] of Object.entries(ACTS)) {
        times[name] = await page.evaluate(`probes.time(() => { ${act} }, () => ${done})`);
        await page.keyboard.press('Escape');
        await page.waitForTimeout(200);
      }
      return times;
    });
}
