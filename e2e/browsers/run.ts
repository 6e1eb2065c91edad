// Does the main job in Firefox and in WebKit. Name one of them to run it alone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { withServers } from '../../test/support/open-server.js';
import setUpTempRoot from '../../test/support/temp-root.js';
import { startFirefox } from './firefox.js';
import { CHECKS } from './main-job.js';
import { startWebKit } from './webkit.js';

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
const asked = process.argv.slice(2);

const removeTempRoot = setUpTempRoot();
for (const name of asked.length ? asked : Object.keys(BROWSERS)) {
  for (const [index, [title, check]] of Object.entries(CHECKS).entries()) {
    const browser = await BROWSERS[name]();
    await withServers(async (serve) => {
      try {
        await check(browser, serve);
        console.log(`ok      ${browser.version}: ${title}`);
      } catch (error) {
        console.error(`FAILED  ${browser.version}: ${title}\n${error.stack}`);
        process.exitCode = 1;
        mkdirSync('test-results', { recursive: true });
        writeFileSync(`test-results/${name}-${index + 1}.png`, await browser.screenshot());
      }
    });
    await browser.close();
  }
}
removeTempRoot();
