import { refuse, type Origin, type Result } from '../../core/json/issue.js';
import { MAX_BYTES, TOO_LARGE } from '../../core/json/limits.js';
import { readJson } from '../../core/json/read-json.js';

/** JSON from standard input. Reading stops at the size limit. */
export async function readStandardInput(origin: Origin): Promise<Result<unknown>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) return refuse(origin, '', TOO_LARGE);
    chunks.push(chunk);
  }
  return readJson(Buffer.concat(chunks), origin);
}
