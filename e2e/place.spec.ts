import { examplePath } from '../test/support/reports.js';
import { dropFiles } from './support/answering.js';
import { expectAt, expectLanded, settled } from './support/reading.js';
import { expect, placeReport, test } from './support/viewer.js';

const PLAN = examplePath('implementation-planning-001');
const contentsLink = (page, id) => page.locator(`#contents a[href="#${id}"]`);

test('the place survives narrowing the window and turning a phone', async ({ page, open }) => {
  await open('rendered', placeReport(PLAN));
  await contentsLink(page, 'risks').click();
  await expectLanded(page.locator('#risks'));
  for (const [width, height] of [
    [700, 900],
    [390, 844],
    [844, 390],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expectLanded(page.locator('#risks'));
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('.stage-graph .stage-title:visible')).toHaveCount(9);
});

test('the place survives a dropped translation', async ({ page, open }) => {
  const report = examplePath('error-analysis-002');
  await open('spa', report);
  await contentsLink(page, 'cause-candidates').click();
  await expectLanded(page.locator('#cause-candidates'));
  await dropFiles(page, [report.replace('.data.json', '.i18n.ko.json')]);
  await expect(page.getByRole('button', { name: '원문 보기' })).toBeVisible();
  await settled(page);
  await expect(page.locator('#cause-candidates > h2')).toBeInViewport();
});

test('links work when the history is refused, and their targets clear a tall banner', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await open('rendered', placeReport(PLAN));
  for (const id of ['risks', 'risks', 'stages']) {
    await page.evaluate(() => scrollTo(0, 0));
    await contentsLink(page, id).click();
    await expectLanded(page.locator(`#${id}`));
  }

  await dropFiles(
    page,
    [1, 2, 3].map((number) => ({ name: `user-response-${number}.md`, text: 'Not a sidecar.' })),
  );
  await expect(page.locator('.top .banner')).toBeVisible();
  const { height } = await page.locator('.top').boundingBox();
  expect(height).toBeGreaterThan(100);
  await contentsLink(page, 'risks').click();
  await expectAt(page.locator('#risks'), height + 16);
});
