import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { followServer } from '../test/support/open-server.js';
import { CLI, runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { test } from './support/served.js';
import { answerBox, expect, exportButton, placeReport } from './support/viewer.js';

const guide = readFileSync(new URL('../docs/agents.md', import.meta.url), 'utf8');
const blocksOf = (language) =>
  [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);

/** The command as installed, but for opening a browser. */
const INSTALLED = `set -e
final-report() { if [ "$1" = open ]; then set -- "$@" --no-browser; fi; "$NODE" "$CLI" "$@"; }
`;

test("the agents' guide runs as written", async ({ page }) => {
  const [report, printed] = blocksOf('json');
  const { answers } = JSON.parse(printed);
  const shell = spawn('bash', ['-c', INSTALLED + blocksOf('sh')[0]], {
    cwd: tempDir({ [/Save this as `(.+?)`/.exec(guide)[1]]: report }),
    env: { ...process.env, NODE: process.execPath, CLI },
    detached: true,
  });
  try {
    const agent = await followServer(shell);
    await page.goto(agent.url);
    await answerBox(page, 'C-001').fill(answers[0].value);
    await exportButton(page).click();
    await expect(page.locator('#export-outcome')).toContainText('Saved to');

    const { status, stdout } = await agent.ended;
    expect(status).toBe(0);
    expect(JSON.parse(stdout.slice(stdout.indexOf('{'))).answers).toEqual(answers);
  } finally {
    if (shell.exitCode === null) process.kill(-shell.pid);
  }
});

test('the report in the paragraph for agents is valid', () => {
  const report = JSON.parse(/^\{.*\}$/ms.exec(blocksOf('text')[0])[0]);
  expect(runCli(['validate', placeReport(report)]).status).toBe(0);
});
