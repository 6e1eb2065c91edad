import { expect } from 'vitest';
import { PLAN, REVISED_PLAN, withMcp } from '../../support/agents.js';
import { privateEnv } from '../../support/open-server.js';
import { runCli } from '../../support/run-cli.js';
import { tempDir } from '../../support/temp-dir.js';
import { loadPage, test as base } from '../server/client.js';

// eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
const test = base.extend({ connect: ({}, use) => withMcp(use) });

test('bad input is an error of the tool that names its cause, and the server goes on', async ({
  connect,
}) => {
  const { client, call } = await connect(tempDir({ 'plan.md': PLAN }));
  const cases = [
    ['review', {}, /either paths or markdown/],
    ['review', { paths: ['plan.md'], markdown: PLAN }, /either paths or markdown/],
    ['review', { paths: ['missing.md'] }, /missing\.md.*no such file/],
    ['review', { paths: ['a\0.md'] }, /null bytes|cannot be read/],
    ['review', { markdown: ' ' }, /must not be blank/],
    ['review', { paths: ['plan.md'], replies: [{ note: 4, text: 'Done.' }] }, /no note 4/],
    ['ask', { questions: [] }, /questions/],
    ['wait', { id: 'unknown' }, /No open review/],
  ];
  for (const [name, input, message] of cases)
    expect(await call(name, input)).toEqual({
      isError: true,
      content: [{ type: 'text', text: expect.stringMatching(message) }],
    });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['review', 'ask', 'wait']);
});

test("the id of a text that was replaced never gets the new text's approval", async ({ connect }) => {
  const { call } = await connect(tempDir());
  const begin = async (markdown) =>
    (await call('review', { markdown, name: 'uploads', waitSeconds: 0 })).structuredContent;
  const [first, second] = [await begin(PLAN), await begin(REVISED_PLAN)];
  expect(second.url).toBe(first.url);
  await (await loadPage(second.url)).save({ answers: { planDecision: { status: 'approved' } } });
  const outcomeOf = async ({ id }) => (await call('wait', { id })).structuredContent.outcome;
  expect([await outcomeOf(first), await outcomeOf(second)]).toEqual(['none', 'proceed']);
});

test('junk on standard input gets no answer, and the end of the input ends an open review', () => {
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'review', arguments: { markdown: PLAN } },
  };
  const options = {
    cwd: tempDir(),
    env: privateEnv(),
    input: `junk\n${JSON.stringify(call)}\n`,
    timeout: 20_000,
  };
  const { status, stdout, stderr } = runCli(['mcp', '--no-browser'], options);
  expect([status, stdout.includes('proceed')]).toEqual([0, false]);
  expect(stderr).toContain('A message from the client was ignored');
});
