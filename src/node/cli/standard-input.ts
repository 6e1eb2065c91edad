import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import { readJson } from '../../core/json/read-json.js';

/** Reading stops at the size limit. */
export async function readStandardBytes(origin: Origin): Promise<Result<Buffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return refuse(origin, '', TOO_LARGE);
    chunks.push(chunk);
  }
  return { ok: true, value: Buffer.concat(chunks) };
}

/** JSON from standard input. */
export async function readStandardInput(origin: Origin): Promise<Result<unknown>> {
  const bytes = await readStandardBytes(origin);
  return bytes.ok ? readJson(bytes.value, origin) : bytes;
}
