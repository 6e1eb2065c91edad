import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './run-cli.js';

/** Follows a process that runs `open`, until it has printed its address. */
export async function followServer(child) {
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', () => {
      const found = /^(http:\S+)\n/m.exec(output.stderr);
      if (found) resolve(found[1]);
    });
    ended.then(() => reject(new Error(`open ended early: ${output.stderr}`)));
  });
  function stop(signal = 'SIGKILL') {
    child.kill(signal);
    return ended;
  }
  return { url, output, ended, stop };
}

/** Starts the built `final-report open`, with no browser. `command` is what Node is given to run. */
function startServer(args, command = [CLI]) {
  return followServer(spawn(process.execPath, [...command, 'open', ...args, '--no-browser']));
}

/** For a test runner's fixture: `serve` is `startServer`, and each server ends with the test. */
export async function withServers(use) {
  const servers = [];
  await use(async (...args) => {
    const server = await startServer(...args);
    servers.push(server);
    return server;
  });
  await Promise.all(servers.map((server) => server.stop()));
}
