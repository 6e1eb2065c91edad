import {
  generateReport,
  REPORT_FILE_NAME,
  REPORT_SIZES,
  serializeReport,
} from '../test/bench/generate-report.js';
import { tempDir } from '../test/support/temp-dir.js';
import { expectAt, expectLanded, PHONE, settled, topOf } from './support/reading.js';
import { expect, renderPage, test, WAYS } from './support/viewer.js';

const record = generateReport(REPORT_SIZES['1.5 MB']);
const middleOf = (rows) => rows[Math.floor(rows.length / 2)];
const inFold = middleOf(record.agentActivity).id;
const inTable = middleOf(record.implementationPlanning.requirementCoverage).id;
const inCard = middleOf(record.evidence.primary).id;
const lateQuestion = record.clarificationItems.at(-5);
const lateStep = record.implementationPlanning.stages.at(-3).steps[0];

lateQuestion.statement = 'Shall the quokka stay?';
lateStep.remark = 'The axolotl comes last.';
record.agentActivity.at(-1).remark = 'A narwhal was here.';

async function addressOf(way, page, spaUrl) {
  const text = serializeReport(record);
  if (way === 'rendered') return renderPage(`${tempDir({ [REPORT_FILE_NAME]: text })}/${REPORT_FILE_NAME}`);
  await page.route(`${spaUrl}${REPORT_FILE_NAME}`, (route) =>
    route.fulfill({ contentType: 'application/json', body: text }),
  );
  return `${spaUrl}?src=${REPORT_FILE_NAME}`;
}

for (const way of WAYS) {
  test(`${way}: in 1.5 MB, deep links land, a reload keeps the place, and Find reaches everything`, async ({
    page,
    spaUrl,
  }) => {
    const address = await addressOf(way, page, spaUrl);
    await page.goto(`${address}#${inFold}`);
    await page.locator('#about').waitFor({ state: 'attached' });
    await expectLanded(page.locator(`#${inFold}`));
    for (const id of [inTable, lateQuestion.id, 'stage-20', inCard]) {
      await page.goto(`${address}#${id}`);
      await expectLanded(page.locator(`#${id}`));
    }

    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, 2500);
    await expect(page.locator(`#${inCard}`)).not.toBeInViewport();
    await settled(page);
    const onScreen = await page.evaluate(
      () =>
        [...document.querySelectorAll('#evidence [data-row]')].find(
          (row) =>
            row.checkVisibility({ contentVisibilityAuto: true }) && row.getBoundingClientRect().top > 100,
        ).id,
    );
    const top = await topOf(page.locator(`#${onScreen}`));
    await page.reload();
    await page.locator('#about').waitFor({ state: 'attached' });
    await expectAt(page.locator(`#${onScreen}`), top);

    const isLaidOut = (card) => card.firstElementChild.checkVisibility({ contentVisibilityAuto: true });
    expect(await page.locator(`#${lateQuestion.id}`).evaluate(isLaidOut)).toBe(false);
    for (const word of ['quokka', 'axolotl', 'narwhal']) {
      expect(await page.evaluate((word) => window.find(word, false, false, true), word), word).toBe(true);
    }
  });

  test(`${way}: a reload keeps a place at the end of a part that is far taller than estimated`, async ({
    page,
    spaUrl,
  }) => {
    await page.setViewportSize(PHONE.viewport);
    const address = await addressOf(way, page, spaUrl);
    await page.goto(address);
    await page.locator('#about').waitFor({ state: 'attached' });
    const id = await page
      .locator('#evidence .slice > [data-row]:nth-last-child(3)')
      .nth(2)
      .getAttribute('id');
    const row = page.locator(`#${id}`);
    await page.goto(`${address}#${id}`);
    await expectLanded(row);

    await page.reload();
    await page.locator('#about').waitFor({ state: 'attached' });
    await expectLanded(row);
    expect(await row.evaluate((row) => row.checkVisibility({ contentVisibilityAuto: true }))).toBe(true);
  });
}

test('without scroll anchoring nothing is skipped, so no height is guessed', async ({ page, spaUrl }) => {
  await page.goto(await addressOf('rendered', page, spaUrl));
  const skipped = () =>
    page
      .locator('main > *, main .slice, main .question, #export *')
      .evaluateAll((all) => all.filter((part) => getComputedStyle(part).contentVisibility === 'auto').length);
  expect(await skipped()).toBeGreaterThan(20);
  // This is what a browser without anchoring makes of the style sheet.
  await page.evaluate(() => {
    (function dropAnchoredRules(list) {
      for (const [index, rule] of [...list.cssRules].entries().toArray().reverse()) {
        if (rule.conditionText?.includes('overflow-anchor')) list.deleteRule(index);
        else if (rule.cssRules) dropAnchoredRules(rule);
      }
    })(document.styleSheets[0]);
  });
  expect(await skipped()).toBe(0);
});
