import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A new folder that holds `files`: paths, with text, bytes, or a value to write as JSON. */
export function tempDir(files = {}) {
  const root = process.env.FINAL_REPORT_TEST_ROOT ?? tmpdir();
  const folder = realpathSync(mkdtempSync(join(root, 'final-report-')));
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
