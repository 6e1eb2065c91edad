import { sha256 } from '@noble/hashes/sha2.js';
import { renderToStaticMarkup } from 'react-dom/server';
import { labelLanguage } from '../../core/labels/label.js';
import { indexLabels, totalsLabel } from '../../core/labels/task-index.js';
import { htmlDocument } from '../page/html-document.js';
import { BrokenReports } from './broken-reports.js';
import { IndexLanguage } from './index-language.js';
import type { IndexEntry } from '../../core/task-index/run-summary.js';
import { TaskTable } from './task-table.js';
import { byUrgency, needsPerson, tasksOf } from '../../core/task-index/tasks.js';
import { WaitingRuns } from './waiting-runs.js';

/** A browser's Back shows a page from memory, even one that must not be stored. */
const RELOAD_AFTER_BACK = "addEventListener('pageshow',(event)=>event.persisted&&location.reload())";

function policyHashOf(script: string): string {
  return `sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))))}`;
}

/** A folder's runs as one page. A `snapshot` is a file, which a reload does not bring up to date. */
export function renderIndex(
  folderName: string,
  entries: readonly IndexEntry[],
  { snapshot = false } = {},
): Iterable<string> {
  const runs = entries.filter((entry) => 'href' in entry);
  const broken = entries.filter((entry) => 'issues' in entry);
  const tasks = tasksOf(runs);
  const waiting = tasks.flatMap((task) => task.runs.filter(needsPerson)).sort(byUrgency);
  const isKorean =
    runs.length > 0 && runs.every(({ languages }) => labelLanguage(languages.reading) === 'ko');
  const lang = isKorean ? 'ko' : 'en';

  const body = renderToStaticMarkup(
    <IndexLanguage value={lang}>
      <main className="task-index">
        <h1>{folderName}</h1>
        {runs.length > 0 && <p className="hint">{totalsLabel(runs.length, tasks.length)[lang]}</p>}
        {/* A report that cannot be opened may well be waiting, so then nobody is told that nothing is. */}
        {(waiting.length > 0 || !broken.length) && <WaitingRuns runs={waiting} />}
        {broken.length > 0 && <BrokenReports reports={broken} />}
        {tasks.map((task) => (
          <TaskTable key={task.taskKey} task={task} />
        ))}
        {snapshot && <footer className="hint">{indexLabels.snapshot[lang]}</footer>}
      </main>
    </IndexLanguage>,
  );
  const style = { kind: 'index', compared: false } as const;
  const head = { lang, title: `${indexLabels.title[lang]} · ${folderName}`, style };
  if (snapshot) return htmlDocument(head, [body]);
  return htmlDocument({ ...head, scriptHash: policyHashOf(RELOAD_AFTER_BACK) }, [
    body,
    `<script>${RELOAD_AFTER_BACK}</script>`,
  ]);
}
