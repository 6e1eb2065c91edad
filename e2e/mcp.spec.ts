import { PLAN, REVISED_PLAN, withMcp } from '../test/support/agents.js';
import { tempDir } from '../test/support/temp-dir.js';
import { card, radio } from './support/answering.js';
import { noteOnRetries, send, showNewVersion } from './support/reviewing.js';
import { test as base } from './support/served.js';
import { expect } from './support/viewer.js';

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
const test = base.extend({ connect: ({}, use) => withMcp(use) });

test('a review outlives its calls, through two rounds and beside a question', async ({
  page,
  context,
  connect,
}) => {
  const { call } = await connect(tempDir());
  const begun = await call('review', { markdown: PLAN, name: 'uploads', waitSeconds: 0 });
  const { id, url } = begun.structuredContent;
  expect(begun.structuredContent).toEqual({ outcome: 'waiting', id, url });
  expect(begun.content[0].text).toContain(`"wait" with the id "${id}"`);

  const questions = [
    { question: 'Which store?', options: ['Redis', { label: 'Postgres', description: 'In use.' }] },
  ];
  const asked = (await call('ask', { questions, context: 'The queue needs **a store**.', waitSeconds: 0 }))
    .structuredContent;

  await page.goto(url);
  await noteOnRetries(page, 'Too few.');
  expect((await call('wait', { id, waitSeconds: 0.2 })).structuredContent.outcome).toBe('waiting');
  const waiting = call('wait', { id });
  await send(page, 'Request revision');
  expect(await waiting).toMatchObject({
    structuredContent: { outcome: 'revise', notes: [{ number: 1, text: 'Too few.' }] },
    content: [{ text: expect.stringMatching(/^Outcome: revise[^]*Too few\./) }],
  });

  const second = call('review', {
    markdown: REVISED_PLAN,
    name: 'uploads',
    replies: [{ note: 1, text: 'Now five.' }],
  });
  await showNewVersion(page);
  await expect(page.locator('main')).toContainText('Now five.');
  await send(page, 'Approve');
  expect((await second).structuredContent).toMatchObject({ outcome: 'proceed', notes: [] });

  const otherPage = await context.newPage();
  await otherPage.goto(asked.url);
  await expect(otherPage.locator('main strong', { hasText: 'a store' })).toBeVisible();
  await radio(card(otherPage, 'C-001'), 'Postgres').check();
  await send(otherPage);
  expect((await call('wait', { id: asked.id })).structuredContent).toMatchObject({
    outcome: 'proceed',
    answers: [{ question: 'Which store?', value: 'Postgres' }],
  });
});

test('neither a killed server nor a cancelled call loses an approval or its notes', async ({
  page,
  connect,
}) => {
  const cwd = tempDir({ 'plan.md': PLAN });
  const review = { paths: ['plan.md'], waitSeconds: 0 };
  const first = await connect(cwd);
  await page.goto((await first.call('review', review)).structuredContent.url);
  await noteOnRetries(page, 'Log each one.');
  process.kill(first.transport.pid, 'SIGKILL');
  await expect(page.getByText('The agent has stopped waiting.')).toBeVisible();

  const second = await connect(cwd);
  const { id } = (await second.call('review', review)).structuredContent;
  await expect(second.call('wait', { id }, { timeout: 100 })).rejects.toThrow('timed out');
  await send(page, 'Approve');
  await second.client.close();

  const third = await connect(cwd);
  expect((await third.call('review', review)).structuredContent).toMatchObject({
    outcome: 'proceed',
    notes: [{ text: 'Log each one.' }],
  });
  expect((await third.call('review', review)).structuredContent.outcome).toBe('waiting');
});
