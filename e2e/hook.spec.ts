import { join } from 'node:path';
import { hookEvent, PLAN, REVISED_PLAN } from '../test/support/agents.js';
import { runCli } from '../test/support/run-cli.js';
import { tempDir } from '../test/support/temp-dir.js';
import { box, card, radio } from './support/answering.js';
import { noteOn } from './support/noting.js';
import { noteOnRetries, send, showNewVersion } from './support/reviewing.js';
import { test } from './support/served.js';
import { answerBox, expect } from './support/viewer.js';

async function outputOf(hook) {
  const { status, stdout } = await hook.ended;
  expect(status).toBe(0);
  return JSON.parse(stdout).hookSpecificOutput;
}

test("a plan is denied with its notes, and its second round is allowed with the approval's words", async ({
  page,
  context,
  serve,
}) => {
  const cwd = tempDir({ 'plans/next.md': REVISED_PLAN });
  const hook = (input, more) =>
    serve([], { name: 'hook', input: hookEvent(cwd, 'PermissionRequest', input, more) });
  const afterwards = (plan, more) =>
    runCli(['hook'], {
      input: hookEvent(cwd, 'PostToolUse', {}, { tool_response: { plan, isAgent: false }, ...more }),
    }).stdout;

  const killed = await hook({ plan: PLAN });
  const otherSession = await hook({ plan: PLAN }, { session_id: 'session-2' });
  await page.goto(killed.url);
  await noteOnRetries(page, 'Too few.');
  expect(await killed.stop('SIGTERM')).toMatchObject({ status: 1, stdout: '' });
  await expect(page.getByText('The agent has stopped waiting.')).toBeVisible();

  const first = await hook({ plan: PLAN });
  await send(page, 'Request revision');
  expect(await outputOf(first)).toEqual({
    hookEventName: 'PermissionRequest',
    decision: { behavior: 'deny', message: expect.stringMatching(/^Outcome: revise[^]*Too few\./) },
  });
  expect(afterwards(PLAN)).toBe('');

  const input = {
    planFilePath: join(cwd, 'plans/next.md'),
    allowedPrompts: [{ tool: 'Bash', prompt: 'run tests' }],
  };
  const second = await hook(input);
  await showNewVersion(page);
  await expect(page.locator('main')).toContainText('Too few.');
  await noteOn(page, 'Not on Sundays.', page.locator('[data-file] p').last(), 'every night');
  await send(page, 'Approve');
  expect(await outputOf(second)).toEqual({
    hookEventName: 'PermissionRequest',
    decision: { behavior: 'allow', updatedInput: input },
  });
  expect(JSON.parse(afterwards(REVISED_PLAN)).hookSpecificOutput).toEqual({
    hookEventName: 'PostToolUse',
    additionalContext: expect.stringMatching(/^Outcome: proceed[^]*Not on Sundays\./),
  });
  expect([afterwards('# Another plan'), afterwards(REVISED_PLAN, { session_id: 'session-2' })]).toEqual([
    '',
    '',
  ]);

  const otherPage = await context.newPage();
  await otherPage.goto(otherSession.url);
  await expect(otherPage.locator('main')).not.toContainText('Too few.');
  await send(otherPage, 'Approve');
  expect((await outputOf(otherSession)).decision).toEqual({
    behavior: 'allow',
    updatedInput: { plan: PLAN },
  });
});

test('questions are answered by picks or in words, and one that is left open denies the tool', async ({
  page,
  serve,
}) => {
  const options = (...labels) => labels.map((label) => ({ label, description: `About ${label}.` }));
  const questions = [
    { question: 'Which store?', header: 'Store', multiSelect: false, options: options('Redis', 'Postgres') },
    {
      question: 'Which alerts?',
      header: 'Alerts',
      multiSelect: true,
      options: options('Mail', 'Chat', 'Pager'),
    },
    { question: 'Which name?', header: 'Name', multiSelect: false, options: options('uploads', 'files') },
  ];
  questions[0].options[0].preview = '```\n[app] -> [redis]\n```';
  const input = hookEvent(tempDir(), 'PreToolUse', { questions });
  const first = await serve([], { name: 'hook', input });
  await page.goto(first.url);
  await expect(card(page, 'C-001').locator('pre')).toHaveText('```\n[app] -> [redis]\n```');
  await radio(card(page, 'C-001'), 'Postgres').check();
  await box(card(page, 'C-001'), /Your answer/).fill('We run it already.');
  await send(page);
  expect(await outputOf(first)).toEqual({
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: expect.stringMatching(
      /^Outcome: incomplete[^]*Postgres[^]*We run it already\./,
    ),
  });

  const second = await serve([], { name: 'hook', input });
  for (const name of ['Mail', 'Pager']) await card(page, 'C-002').getByRole('checkbox', { name }).check();
  await answerBox(page, 'C-003').fill('attachments');
  await send(page);
  expect(await outputOf(second)).toEqual({
    hookEventName: 'PreToolUse',
    permissionDecision: 'allow',
    updatedInput: {
      questions,
      answers: { 'Which store?': 'Postgres', 'Which alerts?': 'Mail, Pager', 'Which name?': 'attachments' },
      annotations: { 'Which store?': { notes: 'We run it already.' } },
    },
  });
});
