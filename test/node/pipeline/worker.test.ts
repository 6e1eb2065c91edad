import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { readText } from '../../../src/node/pipeline/input-files.js';
import { runWorker } from '../../../src/node/pipeline/worker.js';
import { runProgram } from '../../support/run-folder.js';
import { tempDir } from '../../support/temp-dir.js';

const origin = { owner: 'translator', artifactPath: 'result' };

function work(command, { prompt = '', timeoutSeconds = 30, cwd = tempDir() } = {}) {
  return runWorker(
    { command, timeoutSeconds },
    { prompt, cwd, origin, collect: () => readText(join(cwd, 'result'), origin) },
  );
}

it('hands over the prompt as text, on standard input', async () => {
  const prompt = `$(touch ran) "한글" ${'x'.repeat(500_000)}`;
  expect(await work('cat > result', { prompt })).toEqual({ ok: true, value: prompt });
});

it('does not mind a worker that ignores a long prompt, or prints a great deal', async () => {
  expect((await work('yes | head -c 3000000; : > result', { prompt: 'x'.repeat(500_000) })).ok).toBe(true);
});

it('ends all that the worker started at the time limit, though it ignores a polite signal', async () => {
  const cwd = tempDir();
  await runProgram('mkfifo', ['alive'], { cwd });
  // The reader sees the end of the pipe only when the worker's child has gone.
  const ended = vi.fn();
  void runProgram('cat', ['alive'], { cwd }).then(ended);
  const { issues } = await work('trap "" TERM; sleep 300 > alive & : > started; wait', {
    cwd,
    timeoutSeconds: 1,
  });
  expect(issues[0].reason).toContain('time limit of 1 s');
  expect(existsSync(join(cwd, 'started'))).toBe(true);
  await vi.waitFor(() => expect(ended).toHaveBeenCalled(), { timeout: 20_000 });
});
