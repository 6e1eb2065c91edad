import { launch } from 'puppeteer-core';
import which from 'which';

/** Stock Firefox, over WebDriver BiDi. Playwright drives only its own build. */
export async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath:
      process.env.FIREFOX_PATH ?? which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox'),
    protocolTimeout: 40_000,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      // Puppeteer turns this off, which would let all local files share one storage, as they do for no user.
      'security.fileuri.strict_origin_policy': true,
      'browser.download.folderList': 2,
      'browser.download.dir': process.env.FINAL_REPORT_TEST_ROOT,
    },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
