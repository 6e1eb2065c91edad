import { readFileSync } from 'node:fs';
import { wholeReport, withPage } from './browser.js';
import { interleave, median } from './measure.js';
import { COLUMNS } from './subjects.js';
import { against, ms, printTable, ratio } from './table.js';

async function keystroke(page) {
  await page.locator('#C-002 textarea').first().click();
  await page.waitForTimeout(300);
  // Not a multiple of a frame, so that the keys fall all over it.
  await page.keyboard.type('the quick brown fox jumps', { delay: 37 });
  return median(await page.evaluate('probes.keystrokes'));
}

async function heapMegabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function measureFloor(page, { floorUrl }) {
  await page.goto(floorUrl);
  await wholeReport(page);
  return { floor: await page.evaluate('probes.firstPaint()'), bareKey: await keystroke(page) };
}

async function measureRendered(page, { pageUrl }) {
  await page.addInitScript('window.answered = probes.firstAnswer()');
  await page.goto(pageUrl);
  const rendered = await page.evaluate('answered');
  await wholeReport(page);
  return { rendered, key: await keystroke(page), heap: await heapMegabytes(page) };
}

async function measureSpa(page, { data }, spaUrl) {
  await page.goto(spaUrl);
  await page.waitForTimeout(1000);
  await page.evaluate(`void addEventListener('change', ({ timeStamp }) => {
    window.answered = probes.firstAnswer().then((now) => now - timeStamp);
  }, { capture: true, once: true })`);
  await page.locator('input[type=file]').setInputFiles(data);
  const spa = await page.evaluate('answered');
  await wholeReport(page);
  return { spa, spaHeap: await heapMegabytes(page) };
}

async function longestTask(page, load) {
  await load();
  await wholeReport(page);
  await page.evaluate('probes.scrollThrough()');
  return Math.max(0, ...(await page.evaluate('probes.longTasks')));
}

/** The most times that any plain sentence of the report stands in its page, outside the response model. */
function mostCopies({ record, page }) {
  const html = readFileSync(page, 'utf8').replace(/<script\b.*?<\/script>/gs, '');
  const source = JSON.stringify(record);
  const count = (text, sentence) => text.split(sentence).length - 1;
  const sentences = [...source.matchAll(/"([A-Za-z ,.]{90,})"/g)].map(([, sentence]) => sentence);
  return Math.max(...sentences.map((sentence) => count(html, sentence) / count(source, sentence)));
}

export async function benchPages(browser, spaUrl, subjects, rounds) {
  const results = [];
  for (const [index, subject] of subjects.entries()) {
    const measures = [measureFloor, measureRendered, measureSpa].map((measure) => [
      measure.name,
      () => withPage(browser, (page) => measure(page, subject, spaUrl)),
    ]);
    results.push(
      await interleave(
        COLUMNS[index].tier === 2 ? Math.min(rounds, 3) : rounds,
        Object.fromEntries(measures),
      ),
    );
  }
  const row = (name, cell) => [name, ...results.map((result, index) => cell(result, COLUMNS[index].tier))];
  printTable(
    'Pages',
    ['measure', ...COLUMNS.map(({ name }) => name)],
    [
      row('floor: first paint without scripts', ({ floor }) => ms(floor)),
      row('rendered page: first answer accepted ÷ floor', ({ rendered, floor }, tier) =>
        ratio(rendered, floor, [2, 2, 8][tier]),
      ),
      row('SPA: file chosen to first answer accepted ÷ floor', ({ spa, floor }, tier) =>
        ratio(spa, floor, [2.5, 3, 10][tier]),
      ),
      row('keystroke to paint ÷ a bare text box', ({ key, bareKey }, tier) =>
        ratio(key, bareKey, [1.5, 1.5, 2][tier]),
      ),
      row('rendered page: JS heap, MB', ({ heap }, tier) => against(heap, [5, 10, 30][tier])),
      row('SPA: JS heap, MB', ({ spaHeap }, tier) => against(spaHeap, [5, 10, 30][tier])),
    ],
  );
}

export async function benchSmallPage(browser, spaUrl, subject, rounds) {
  const openInSpa = async (page) => {
    await page.goto(spaUrl);
    await page.waitForTimeout(1000);
    await page.evaluate('probes.longTasks.length = 0');
    await page.locator('input[type=file]').setInputFiles(subject.data);
  };
  const longest = await interleave(rounds, {
    floor: () => withPage(browser, (page) => longestTask(page, () => page.goto(subject.floorUrl))),
    rendered: () => withPage(browser, (page) => longestTask(page, () => page.goto(subject.pageUrl))),
    spa: () => withPage(browser, (page) => longestTask(page, () => openInSpa(page))),
  });
  const own = readFileSync(subject.page, 'utf8').match(/<script>.*?<\/script>|<style>.*?<\/style>/gs);
  printTable(
    'The 150 KB page',
    ['measure', 'figure'],
    [
      ["the viewer's script and style, KB", against(Buffer.byteLength(own.join('')) / 1000, 350)],
      ["copies of the report's text, beyond the response model", against(mostCopies(subject), 1)],
      ...Object.entries(longest).map(([name, time]) => [
        `longest task while loading and scrolling, ms (0: none over 50): ${name}`,
        against(time, 50),
      ]),
    ],
  );
}
