import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Global set-up for both test runners: every `tempDir` lies in one folder, which is removed at the end. */
export default function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'final-report-tests-'));
  process.env.FINAL_REPORT_TEST_ROOT = root;
  return () => rmSync(root, { recursive: true, force: true });
}
