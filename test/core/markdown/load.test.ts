import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadMarkdown } from '../../../src/core/markdown/load.js';
import { loadReport } from '../../../src/core/report/load.js';
import { markdownCopy } from '../../../src/core/outline/markdown-copy.js';
import { responseModelOf } from '../../../src/core/response/model.js';
import { respond } from '../../../src/core/response/respond.js';

const PLAN = '---\nstatus: draft\n---\n# Plan\n\n## Open questions\n\n- Which queue?\n  - SQS\n';
const load = (content, path = 'docs/plan.md') => loadReport(Buffer.from(content), path);
const reasonOf = (content) => load(content).issues[0].reason;

test('a plan is named for its file and hashed by its bytes', () => {
  expect(load(PLAN).value).toMatchObject({
    taskKey: 'plan.md',
    taskType: 'implementation-planning',
    seq: '001',
    sha256: createHash('sha256').update(PLAN).digest('hex'),
  });
  expect(load(PLAN, 'PLAN.Markdown').value.markdown.title).toBe('Plan');
});

test('a BOM and CRLF change nothing that is shown or asked', () => {
  const { markdown, record } = load(PLAN).value;
  expect(load(`\uFEFF${PLAN.replaceAll('\n', '\r\n')}`).value).toMatchObject({ markdown, record });
});

test('a file that cannot be a plan is refused with its cause', () => {
  expect(reasonOf(' \n')).toBe('the file is empty');
  expect(reasonOf(Buffer.from('# Plan\ncaf\xe9', 'latin1'))).toMatch(/line 2: the text is not UTF-8/);
  expect(reasonOf(Buffer.from('# Plan', 'utf16le'))).toMatch(/not UTF-8/);
  expect(reasonOf(Buffer.alloc(8 * 1024 * 1024 + 1, 'a'))).toMatch(/limit of 8 MB/);

  const sidecar = respond(responseModelOf(load(PLAN).value), {}, new Date()).value.text;
  expect(reasonOf(sidecar)).toMatch(/is a response \(a sidecar\), not a report; open \S+ instead/);
  const record = { schemaVersion: '3.0', header: { taskKey: 'a', taskType: 'question', seq: 1 } };
  expect(reasonOf(markdownCopy(load(JSON.stringify(record), 'a.json').value))).toMatch(
    /reading copy.*\.data\.json/,
  );
});

test('the hash of a review covers the order of its files, which numbers the questions', () => {
  const [a, b] = ['a.md', 'b.md'].map((path) => ({ path, bytes: Buffer.from(PLAN) }));
  expect(loadMarkdown([a, b]).value.taskKey).toBe('a.md, b.md');
  expect(loadMarkdown([a, b]).value.sha256).not.toBe(loadMarkdown([b, a]).value.sha256);
  expect(loadMarkdown([a, a]).issues[0].reason).toMatch(/given twice/);
});
