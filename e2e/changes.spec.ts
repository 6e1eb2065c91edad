import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { tempDir } from '../test/support/temp-dir.js';
import { expect, renderPage, test } from './support/viewer.js';

const section = (name) =>
  `## ${name}\n\n${Array.from({ length: 40 }, (_, index) => `Paragraph ${index} of ${name} says what it said before.`).join('\n\n')}\n\n`;
const code = Array.from({ length: 40 }, (_, index) => `const step${index} = ${index};`).join('\n');
const BEFORE = `# Plan\n\nSee [the end](#rollout).\n\n${section('Design')}1. Wait **five** seconds.\n\n   Then try again, as often as the limit on retries allows, and give up with an error once that limit has been reached.\n\n${section('Tasks')}\`\`\`ts\n${code}\n\`\`\`\n\n${section('Risks')}- Drop the cache.\n\n${section('Rollout')}`;
const AFTER = BEFORE.replace('five', 'ten')
  .replace('step20 = 20', 'step20 = 99')
  .replace('- Drop the cache.\n\n', '');

test('the keys walk the changes, and the switch folds all else without losing it', async ({ page }) => {
  const folder = tempDir({ 'before.md': BEFORE, 'plan.md': AFTER });
  await page.goto(renderPage(join(folder, 'plan.md'), '--previous', join(folder, 'before.md')));
  await expect(page.locator('.change-count')).toHaveText(['1 removed', '2 reworded']);

  const focused = page.locator('[data-stop]:focus');
  await page.getByRole('button', { name: 'Go to the first change' }).click();
  await expect(focused).toContainText('Wait fiveten seconds.');
  for (const [key, words] of [
    ['c', 'step20 = 99'],
    ['c', 'Drop the cache.'],
    ['b', 'step20 = 99'],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toContainText(words);
    await expect(focused).toBeInViewport();
  }

  await page.keyboard.press('f');
  await expect(page.getByRole('switch', { name: 'Fold unchanged text' })).toBeChecked();
  await expect(focused).toBeInViewport();
  const body = page.locator('.markdown-file');
  await expect(body.getByRole('heading')).toHaveText(['Design', 'Tasks', 'Risks']);
  await expect(body.locator('del').first()).toBeVisible();
  expect((await body.boundingBox()).height).toBeLessThan(900);
  expect(await body.locator('pre').innerText()).toMatch(/^\s*const step17[^]*step23 = 23;\s*$/);
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);

  await body.getByRole('button', { name: 'Show unchanged text' }).first().click();
  await body.getByRole('link', { name: 'the end' }).click();
  await expect(body.getByRole('heading', { name: 'Rollout' })).toBeInViewport();
  await page.keyboard.press('f');
  await expect(page.locator('[data-folded], .unchanged')).toHaveCount(0);
});
