import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { tempDir } from '../../test/support/temp-dir.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's own browser on a virtual screen, over WebDriver. */
export async function startWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24', '-nolisten', 'tcp']);
  const display = String((await once(screen.stdout, 'data'))[0]).trim();
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: tempDir(), DISPLAY: `:${display}`, LANG: 'C.UTF-8' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', stop);

  let session = '';
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const act = (type, actions) => send('POST', '/actions', { actions: [{ type, id: type, actions }] });

  await expect(() => send('GET', '/status')).toPass({ timeout: 20_000 });
  const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
  session = `/session/${sessionId}`;
  await send('POST', '/window/rect', { x: 0, y: 0, width: 1440, height: 950 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    run: (script) => send('POST', '/execute/sync', { script: `return (${script})`, args: [] }),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    async type(text) {
      const [id] = Object.values(await send('GET', '/element/active'));
      await send('POST', `/element/${id}/value`, { text });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(stop),
  };
}
