import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { runProcess } from '../../../../src/node/pipeline/dispatch/process.js';
import { shellCommand } from '../../../../src/node/pipeline/shell-command.js';
import { runProgram } from '../../../support/run-folder.js';
import { tempDir } from '../../../support/temp-dir.js';

function work(command, { prompt = '', timeoutSeconds = 30, cwd = tempDir() } = {}) {
  return runProcess({ command, timeoutSeconds }, { prompt, cwd });
}

it('hands over the prompt as text, on standard input', async () => {
  const [prompt, cwd] = [`$(touch ran) "한글" ${'x'.repeat(500_000)}`, tempDir()];
  expect((await work('cat > result', { prompt, cwd })).kind).toBe('exited');
  expect(readFileSync(join(cwd, 'result'), 'utf8')).toBe(prompt);
});

it('does not mind a worker that ignores a long prompt, or prints a great deal', async () => {
  const ending = await work('yes | head -c 3000000; echo last; exit 3', { prompt: 'x'.repeat(500_000) });
  expect(ending).toMatchObject({ kind: 'failed', summary: 'exited with code 3' });
  expect(ending.stdout.endsWith('y\nlast\n')).toBe(true);
});

it('ends all that the worker started at the time limit, though it ignores a polite signal', async () => {
  const cwd = tempDir();
  await runProgram('mkfifo', ['alive'], { cwd });
  // The reader sees the end of the pipe only when the worker's child has gone.
  const ended = vi.fn();
  void runProgram('cat', ['alive'], { cwd }).then(ended);
  const ending = await work('trap "" TERM; sleep 300 > alive & : > started; wait', {
    cwd,
    timeoutSeconds: 1,
  });
  expect(ending).toMatchObject({ kind: 'timeout', summary: expect.stringContaining('time limit of 1 s') });
  expect(existsSync(join(cwd, 'started'))).toBe(true);
  await vi.waitFor(() => expect(ended).toHaveBeenCalled(), { timeout: 20_000 });
});

it('quotes a printed command for sh', () => {
  const words = ["it's", 'a $b', '', '"c";', '한글 *'];
  const command = shellCommand(['printf', '%s\\n', ...words], 'linux');
  expect(execSync(command, { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
});

it.each([
  ['C:\\work\\run.json', 'C:\\work\\run.json'],
  ['C:\\Program Files\\node.exe', '"C:\\Program Files\\node.exe"'],
  ['C:\\my work\\', '"C:\\my work\\\\"'],
  ['say "a & b"', '"say ""a & b"""'],
  ['%PATH%', '""^%"PATH"^%""'],
  ['', '""'],
])('quotes %j for cmd.exe', (word, quoted) => {
  expect(shellCommand([word], 'win32')).toBe(quoted);
});
