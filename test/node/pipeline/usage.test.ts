import { expect, test } from 'vitest';
import { amountsOf, usageIn } from '../../../src/node/pipeline/usage.js';
import { exampleRun, paths, RECORD } from '../../support/run-folder.js';

test.each([
  [{ inputTokens: 1000, cachedInputTokens: 800, outputTokens: 100, reasoningTokens: 60 }, 1100],
  [{ input_tokens: 1000, cached_tokens: 800, output_tokens: 100, reasoning_output_tokens: 60 }, 1100],
  [{ prompt_tokens: 1000, completion_tokens: 100 }, 1100],
  [{ input_tokens: 200, cache_read_input_tokens: 800, output_tokens: 100 }, 1100],
  [{ inputTokens: 1000, total_tokens: 1234 }, 1234],
  [{ cachedTokens: 800, inputTokens: -1, output_tokens: 'many' }, undefined],
])('%j totals %s', (usage, total) => {
  expect(amountsOf(usage).totalTokens).toBe(total);
});

test('a result gives its usage and the cost beside it, or nothing', () => {
  expect(usageIn('{"total_cost_usd": 0.5, "usage": {"input_tokens": 7}}')).toEqual({
    inputTokens: 7,
    totalTokens: 7,
    costUsd: 0.5,
  });
  expect(['Done.', '[]', '{"usage": {}}'].map(usageIn)).toEqual([undefined, undefined, undefined]);
});

test('finalize collects usage from the result of a worker that another program ran', async () => {
  const run = exampleRun().write('result.json', { usage: { input_tokens: 5000 } });
  run.edit(paths.teamStatePath, ({ workers }) =>
    workers.push({ worker: 'late', status: 'completed', resultPath: 'result.json' }),
  );
  expect((await run.finalize()).details['token-usage']).toBe('4 workers, 200000 tokens, $0.69');
  expect(run.json(RECORD).tokenUsage.total.totalTokens).toBe(200_000);
});
