import { createRoot } from 'react-dom/client';
import { watchDrops } from '../ui/browser/picked-files.js';
import { keepDraftedName } from '../ui/spa/drafted-name.js';
import { nextTask } from '../ui/browser/time-slices.js';
import { comparingLabel, fileLabels } from '../core/labels/page.js';
import { formatIssue, type Issue } from '../core/json/issue.js';
import { loadSidecarIntoDraft, showFileErrors } from '../ui/store/load-sidecar.js';
import type { Session } from '../ui/store/session.js';
import '../ui/page/styles/all.js';
import { chooseReport } from '../ui/spa/choose-report.js';
import { fetchReport } from '../ui/spa/fetch-report.js';
import '../ui/spa/landing.css';
import { Landing, type LandingState } from '../ui/spa/landing.js';
import { readFiles } from '../ui/spa/read-files.js';
import { createViewer, type Opened } from '../ui/spa/viewer.js';
import { warmUp } from '../ui/spa/warm-up.js';

const MOST_FAULTS = 100;

const landing = createRoot(document.getElementById('landing') as Element);
const viewer = createViewer(document.getElementById('page') as Element, openFiles);

function showLanding(state: LandingState): void {
  if (!viewer.shown()) landing.render(<Landing state={state} openFiles={openFiles} />);
}

/** A report that is already open stays open. */
function showErrors(issues: Issue[]): void {
  const faults = issues.slice(0, MOST_FAULTS).map(formatIssue);
  const session = viewer.shown()?.session;
  if (session) showFileErrors(session, faults);
  else showLanding({ kind: 'failed', faults });
}

function show(opened: Opened): Session {
  landing.unmount();
  // The address must not name a report, or a row, that is no longer the one shown.
  if (opened.place === undefined) history.replaceState(null, '', location.pathname);
  const session = viewer.show(opened);
  session.store.subscribe(
    ({ keeping }, before) =>
      keeping !== before.keeping &&
      opened.place === undefined &&
      keepDraftedName(keeping === 'kept' ? opened.report.path : ''),
  );
  return session;
}

async function openFiles(files: File[], as?: 'previous'): Promise<void> {
  if (!files.length) return;
  showLanding({ kind: 'opening' });
  const given = await readFiles(files);
  await nextTask();
  const before = viewer.shown();
  const { opened, issues: errors } = chooseReport(before?.opened, given, as === 'previous');
  const issues = given.issues.concat(errors);
  if (!opened) return showErrors(issues);

  const { report, previous } = opened;
  const session = before?.opened === opened ? before.session : show(opened);
  session.store.setState({ message: undefined });
  if (report === before?.opened.report && previous && given.reports.includes(previous.report)) {
    const action = { label: fileLabels.openInstead, run: () => show({ report: previous.report }) };
    session.store.setState({
      message: { tone: 'info', label: comparingLabel(previous.report.path), action },
    });
  }
  for (const { name, value } of given.sidecars) {
    if (value.answers !== previous?.answers) loadSidecarIntoDraft(session, name, value, true);
  }
  if (issues.length) showErrors(issues);
}

async function openAddress(query: URLSearchParams): Promise<void> {
  const src = query.get('src');
  void warmUp();
  if (!src) return showLanding({ kind: 'empty' });
  const opened = await fetchReport(src, query.get('previous'));
  if (!opened.ok) showErrors(opened.issues);
  else if (!viewer.shown()) show(opened.value);
}

watchDrops(openFiles);
void openAddress(new URLSearchParams(location.search));
