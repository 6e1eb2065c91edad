import { readFileSync } from 'node:fs';
import { writeNotes } from '../../src/core/notes/format.js';
import { EXAMPLES, examplePath } from '../../test/support/reports.js';
import { respondTo } from '../support/answering.js';
import { expect, placeReport, renderPage } from '../support/viewer.js';

const TYPED = '표 1: </script> $& ## PLAN DECISION';
const NOTE = {
  kind: 'comment',
  file: 'plan.md',
  line: 18,
  heading: 'Requirements',
  rows: ['R2'],
  quote: 'whole seconds',
  text: 'Why?',
};
const ANSWERS = {
  answers: [{ id: 'C-001', value: TYPED }],
  planDecision: { status: 'revision-requested', reason: writeNotes('Split it.', [NOTE]) },
};

/** Runs a function in the page. It is sent as text, so it can use nothing from here but its arguments. */
const inPage = (browser, act, ...args) => browser.run(`(${act})(...${JSON.stringify(args)})`);
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Clicks as a mouse does, once the element has stopped moving. */
async function click(browser, selector) {
  await eventually(() => inPage(browser, (found) => document.querySelector(found) !== null, selector)).toBe(
    true,
  );
  const [x, y] = await inPage(
    browser,
    async (found) => {
      const element = document.querySelector(found);
      for (let top = NaN; top !== element.getBoundingClientRect().top;) {
        element.scrollIntoView({ block: 'center' });
        top = element.getBoundingClientRect().top;
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left + width / 2, top + height / 2];
    },
    selector,
  );
  await browser.clickAt(x, y);
}

async function answerAndReload(browser, url) {
  await browser.goto(url);
  await click(browser, '#C-001 textarea');
  await browser.type(TYPED);

  await inPage(
    browser,
    (quote) => {
      document.activeElement.blur();
      const text = [...document.querySelector('#R2').childNodes].find(({ data }) => data?.includes(quote));
      const start = text.data.indexOf(quote);
      getSelection().setBaseAndExtent(text, start, text, start + quote.length);
    },
    NOTE.quote,
  );
  await click(browser, '.note-button [aria-keyshortcuts]');
  await click(browser, '.note-editor textarea');
  await browser.type(NOTE.text);
  await click(browser, '.note-editor .primary');

  await click(browser, '#decision input[value="revision-requested"]');
  await click(browser, '#decision textarea');
  await browser.type('Split it.');

  // A driver may return from a reload while the old page is still there.
  await browser.run('window.isOld = true');
  await browser.reload();
  await expect(async () =>
    expect(await browser.run('!window.isOld && document.readyState')).toBe('complete'),
  ).toPass({ timeout: 30_000 });
  await eventually(() => browser.run(`document.querySelector('#C-001 textarea').value`)).toBe(TYPED);
}

const expectSameBytes = (text, path) =>
  expect(text).toBe(respondTo(path, ANSWERS, /^created-at: (.+)$/m.exec(text)[1]));

const placePlan = () => placeReport(`${EXAMPLES}/round-1/plan.md`);

export const CHECKS = {
  async 'a rendered plan takes an answer and a note, keeps them over a reload, and exports the bytes of respond'(
    browser,
  ) {
    const path = placePlan();
    await answerAndReload(browser, renderPage(path));
    // WebDriver cannot reach a download, so the file is read where the page hands it to the browser.
    await inPage(browser, () => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => (blob.text().then((text) => (window.exported = text)), create(blob));
    });
    await click(browser, '.export-button');
    await eventually(() => browser.run('typeof exported')).toBe('string');
    expectSameBytes(await browser.run('exported'), path);
  },

  async 'a served plan does the same, and saves them'(browser, serve) {
    const path = placePlan();
    const server = await serve([path, '--wait']);
    await answerAndReload(browser, server.url);
    await click(browser, '.export-button');
    expectSameBytes(readFileSync((await server.ended).stdout.trim(), 'utf8'), path);
  },

  async 'a diagram is drawn and code is coloured'(browser) {
    await browser.goto(renderPage(placePlan()));
    await inPage(browser, () => document.querySelector('#design').scrollIntoView());
    await eventually(() =>
      inPage(
        browser,
        () => document.querySelector('.diagram img')?.naturalWidth > 100 && CSS.highlights.size > 2,
      ),
    ).toBe(true);
  },

  async 'scrolling up from the decision never jumps'(browser) {
    await browser.goto(`${renderPage(placeReport(examplePath('implementation-planning-001')))}#decision`);
    await eventually(() => browser.run('scrollY')).toBeGreaterThan(2000);
    const worst = await inPage(browser, async () => {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      let jump = 0;
      while (scrollY > 800) {
        const seen = [...document.querySelectorAll('main :is(h2, [data-row])')].find(
          (row) => row.checkVisibility() && row.getBoundingClientRect().top > 60,
        );
        const before = seen.getBoundingClientRect().top;
        scrollBy({ top: -400, behavior: 'instant' });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60)));
        jump = Math.max(jump, Math.abs(seen.getBoundingClientRect().top - before - 400));
      }
      return jump;
    });
    expect(worst).toBeLessThan(2);
  },
};
