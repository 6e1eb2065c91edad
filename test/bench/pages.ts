import { readFileSync } from 'node:fs';
import { scriptAndStyleBytes } from '../support/page-size.js';
import { longestTask, wholeReport, withPage } from './browser.js';
import { interleave } from './measure.js';
import { amount, printRow, ratio } from './table.js';

async function heapMegabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function measureFloor(page, { floorUrl }) {
  await page.goto(floorUrl);
  return { floor: await page.evaluate('probes.firstPaint()') };
}

async function measureRendered(page, { pageUrl }) {
  await page.addInitScript('window.answered = probes.firstAnswer()');
  await page.goto(pageUrl);
  const rendered = await page.evaluate('answered');
  await wholeReport(page);
  return { rendered, heap: await heapMegabytes(page), task: await longestTask(page) };
}

async function measureSpa(page, { path }, spaUrl) {
  await page.goto(spaUrl);
  await page.waitForTimeout(1000);
  await page.evaluate(`void addEventListener('change', ({ timeStamp }) => {
    window.answered = probes.firstAnswer().then((now) => now - timeStamp);
    probes.readable().then((time) => (window.shown = time - performance.timeOrigin));
  }, { capture: true, once: true })`);
  await page.locator('input[type=file]').setInputFiles(path);
  const spa = await page.evaluate('answered');
  await wholeReport(page);
  const spaOpening = await page.evaluate('probes.longestTask(0, shown)');
  return { spa, spaOpening, spaHeap: await heapMegabytes(page), spaTask: await longestTask(page, 'shown') };
}

export async function benchPages({ browser, spaUrl, subjects, rounds, only }) {
  for (const [kind, sizes] of Object.entries(subjects)) {
    if (only && kind !== only) continue;
    const results = [];
    for (const subject of sizes) {
      const measures = [measureFloor, measureRendered, measureSpa].map((measure) => [
        measure.name,
        () => withPage(browser, (page) => measure(page, subject, spaUrl)),
      ]);
      results.push(await interleave(rounds, Object.fromEntries(measures)));
    }
    const amounts = (name, unit) => results.map((result) => amount(result[name], unit));
    const ratios = (name) => results.map((result) => ratio(result[name], result.floor));
    printRow(`Floor: first paint of the rendered page without script, ${kind}`, amounts('floor', 'ms'));
    printRow(`Rendered page to first answer ÷ floor, ${kind}`, ratios('rendered'), [1.5]);
    printRow(`App, file chosen to first answer ÷ floor, ${kind}`, ratios('spa'), [2, 3]);
    printRow(`Longest task over 50 ms, rendered page, ${kind}`, amounts('task', 'ms'), [50]);
    printRow(`Longest task over 50 ms, app, up to the first screen, ${kind}`, amounts('spaOpening', 'ms'));
    printRow(
      `Longest task over 50 ms, app, behind the first screen, ${kind}`,
      amounts('spaTask', 'ms'),
      [50],
    );
    printRow(`Heap, rendered page, ${kind}`, amounts('heap', 'MB'), [10, 30]);
    printRow(`Heap, app, ${kind}`, amounts('spaHeap', 'MB'), [10, 30]);
    printRow(
      `Script and style of the rendered page, ${kind}`,
      sizes.map(({ page }) => amount(scriptAndStyleBytes(readFileSync(page, 'utf8')) / 1000, 'KB')),
      [400],
    );
  }
}
