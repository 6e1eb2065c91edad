import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { tempDir } from '../support/temp-dir.js';
import { interleave, timed } from './measure.js';
import { mustRun, subjectOf } from './subjects.js';
import { amount, printRow, ratio } from './table.js';

export const timeCommand = (args, options, status) => () => timed(() => mustRun(args, options, status));

export const timeNode =
  (...args) =>
  () =>
    timed(() => spawnSync(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production' } }));

const IGNORED_EVENT = JSON.stringify({ hook_event_name: 'PostToolUse', tool_name: 'Bash', tool_input: {} });

function measuresOf({ name, text }) {
  // In a folder of its own, so that the response is not loaded into the pages that are timed.
  const { path, folder, answers } = subjectOf(name, text);
  const sidecar = mustRun(['respond', path, '--answers', answers]);
  return {
    floor: timeNode('-e', '0'),
    bare: timeNode(join(import.meta.dirname, 'bare-render.js'), path, join(folder, 'bare.html')),
    render: timeCommand(['render', path]),
    validate: timeCommand(['validate', path]),
    respond: timeCommand(['respond', path, '--answers', answers]),
    parse: timeCommand(['parse', sidecar, '--report', path]),
    feedback: timeCommand(['feedback', path], {}, 3),
  };
}

export async function benchCommands({ subjects, rounds }) {
  const { floor, hook } = await interleave(rounds, {
    floor: timeNode('-e', '0'),
    hook: timeCommand(['hook'], { input: IGNORED_EVENT, cwd: tempDir() }),
  });
  printRow('Floor: `node -e 0`', [amount(floor, 'ms')]);
  printRow('An ignored `hook` event ÷ floor', [ratio(hook, floor)], [2.5]);

  for (const [kind, sizes] of Object.entries(subjects)) {
    const results = [];
    for (const subject of sizes) results.push(await interleave(rounds, measuresOf(subject)));
    const cells = (name, over) => results.map((result) => ratio(result[name], result[over]));
    printRow(`\`render\` ÷ bare react-markdown, ${kind}`, cells('render', 'bare'), [
      kind === 'record' ? 0.5 : 1,
    ]);
    printRow(`\`feedback\` ÷ floor, ${kind}`, cells('feedback', 'floor'), [2.5]);
    for (const name of ['validate', 'respond', 'parse'])
      printRow(`\`${name}\` ÷ floor, ${kind}`, cells(name, 'floor'), kind === 'record' ? [2.5, 4] : []);
  }
}
