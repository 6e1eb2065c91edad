import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './run-cli.js';
import { tempDir } from './temp-dir.js';

/** An environment with a home and a temporary folder of its own, and no SSH session. It gives addresses of its own too. */
export function privateEnv(more = {}) {
  const { SSH_CONNECTION, CLAUDE_CONFIG_DIR, ...env } = process.env;
  const home = tempDir();
  return { ...env, HOME: home, USERPROFILE: home, TMPDIR: tempDir(), ...more };
}

/** Follows a process that serves a page, until it has printed its address. */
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
    ended.then(() => reject(new Error(`The command ended early: ${output.stdout}${output.stderr}`)));
  });
  function stop(signal = 'SIGKILL') {
    child.kill(signal);
    return ended;
  }
  return { url, output, ended, stop, child };
}

/**
 * For a test runner's fixture. `serve(args)` starts the built `final-report open` with no browser, and each server ends
 * with the test. Its options are another `name` of a command, its `input`, `cwd` and `env`, and what Node is to `run`.
 */
export async function withServers(use) {
  const servers = [];
  const testEnv = privateEnv();
  async function serve(args, { name = 'open', run = [CLI], input = '', cwd, env } = {}) {
    const child = spawn(process.execPath, [...run, name, ...args, '--no-browser'], {
      cwd,
      env: { ...testEnv, ...env },
    });
    child.stdin.end(input);
    const server = await followServer(child);
    servers.push(server);
    return server;
  }
  await use(serve);
  await Promise.all(servers.map((server) => server.stop()));
}
