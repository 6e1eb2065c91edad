import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/run-cli.js';
import { tempDir } from '../support/temp-dir.js';
import { withPage } from './browser.js';
import { interleave } from './measure.js';
import { mustRun } from './subjects.js';
import { amount, printRow, ratio } from './table.js';

const FLOOR_SERVER = `
  const server = require('http').createServer((_, reply) => {
    reply.writeHead(200, { 'content-type': 'text/html' }).end('<main><h1>Plan</h1><p data-line="1">One line.</p></main>');
  });
  server.listen(0, '127.0.0.1', () => console.error('http://127.0.0.1:' + server.address().port));`;

/** Every command prints its address on standard error as soon as it listens, which is when it starts the browser. */
function addressFrom(server) {
  let printed = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => {
      const address = /(http:\S+)\n/.exec((printed += text));
      if (address) resolve(address[1]);
    });
    server.on('close', () => reject(new Error(`The command ended without an address:\n${printed}`)));
  });
}

/** Where the servers keep their key, apart from the user's own. The first launch makes it. */
let home;

/** Starts Node with `args`, and gives `use` the page at the address that it prints, and the time of the start. */
export function withServed(
  { browser, spaUrl },
  args,
  { cwd = tempDir(), input = '', endsInput = true },
  use,
) {
  return withPage(browser, async (page) => {
    // A tab that has shown a local page has its process and its fonts ready, which gives the lowest floor.
    await page.goto(`${spaUrl}examples/index.json`);
    await page.waitForTimeout(200);
    await page.addInitScript('window.readable = probes.readable()');
    home ??= tempDir();
    const env = { ...process.env, HOME: home, TMPDIR: home };
    const start = performance.timeOrigin + performance.now();
    const server = spawn(process.execPath, args, { cwd, env });
    const ended = once(server, 'exit');
    server.stdin[endsInput ? 'end' : 'write'](input);
    try {
      await page.goto(await addressFrom(server), { waitUntil: 'commit' });
      return await use(page, start);
    } finally {
      server.kill();
      await ended;
    }
  });
}

const untilReadable = async (page, start) => (await page.evaluate('readable')) - start;

/** What an MCP client sends at once: its greeting, and a call that waits for the person. */
function mcpCall(path) {
  const clientInfo = { name: 'bench', version: '0' };
  return [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'review', arguments: { paths: [path] } } },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');
}

/** A plan whose first round was sent back with a note, and that has changed in every twentieth line since. */
function secondRound(folder, name, text) {
  const path = join(folder, name);
  const reason = `Note 1 (comment) in ${name}:5:\n> Records are kept\n\nFor how long?`;
  const input = JSON.stringify({ planDecision: { status: 'revision-requested', reason } });
  mustRun(['respond', path, '--answers', '-'], { input });
  let line = 0;
  writeFileSync(
    path,
    text.replace(/(?<=[a-z]{3}) .*/g, (rest) => (++line % 20 ? rest : ` now${rest}`)),
  );
  return path;
}

export async function benchServing({ subjects, rounds, ...setting }) {
  const time = (args, options = {}) => withServed(setting, args, options, untilReadable);
  const command = (...args) => [CLI, ...args, '--no-browser'];
  const results = [];
  for (const [size, { name, text, beside }] of subjects.Markdown.entries()) {
    // A new folder each time: a review that was begun before is resumed, and starts no browser.
    const folder = () => tempDir({ [name]: text, ...beside });
    const plan = () => join(folder(), name);
    const event = { hook_event_name: 'PermissionRequest', tool_name: 'ExitPlanMode', session_id: 'bench' };
    results.push(
      await interleave(rounds, {
        floor: () => time(['-e', FLOOR_SERVER]),
        open: () => time(command('open', plan())),
        review: () => time(command('review', plan())),
        hook: () =>
          time(command('hook'), {
            input: JSON.stringify({ ...event, cwd: folder(), tool_input: { plan: text } }),
          }),
        mcp: () => time(command('mcp'), { input: mcpCall(plan()), endsInput: false }),
        second: () => time(command('review', secondRound(folder(), name, text))),
        record: () => time(command('open', subjects.record[size].path)),
      }),
    );
  }
  const cells = (name) => results.map((result) => ratio(result[name], result.floor));
  printRow(
    'Floor: a server that sends one line, shown',
    results.map(({ floor }) => amount(floor, 'ms')),
  );
  for (const name of ['open', 'review', 'hook', 'mcp'])
    printRow(`\`${name}\` to a readable page ÷ floor, Markdown`, cells(name), [3.5, 4.5]);
  printRow('`review` of a second round to a readable page ÷ floor', cells('second'));
  printRow('`open` to a readable page ÷ floor, record', cells('record'));
}
