import { createRoot } from 'react-dom/client';
import { formatIssue, type Issue, type Result } from '../../core/json/issue.js';
import { comparingLabel, fileLabels } from '../../core/labels/page.js';
import { sidecarNameOf } from '../../core/response/frontmatter.js';
import type { Sidecar } from '../../core/sidecar/sidecar.js';
import { readPickedFile, watchDrops } from '../browser/picked-files.js';
import { nextTask } from '../browser/time-slices.js';
import { loadSidecarIntoDraft, showFileErrors } from '../store/load-sidecar.js';
import type { Session } from '../store/session.js';
import {
  addressShowsSource,
  keepAddressOnTravel,
  showKeptInAddress,
  showLanguageInAddress,
} from './address.js';
import { chooseReport } from './choose-report.js';
import { fetchReport } from './fetch-report.js';
import { keepFiles, readKeptFiles } from './kept-files.js';
import { Landing, type LandingState } from './landing.js';
import type { Opened } from './opened.js';
import { readFiles, type GivenFile, type Read } from './read-files.js';
import { createViewer } from './viewer.js';

const MOST_ERRORS = 100;

async function givenFileOf(file: File): Promise<Result<GivenFile>> {
  const bytes = await readPickedFile(file);
  return bytes.ok ? { ok: true, value: { path: file.name, bytes: bytes.value } } : bytes;
}

function latestExportOf({ store, model }: Session): Read<Sidecar> | undefined {
  const { outcome } = store.getState();
  if (!('text' in outcome)) return undefined;
  const value = { path: sidecarNameOf(model), bytes: new TextEncoder().encode(outcome.text) };
  return readFiles([{ ok: true, value }]).sidecars[0];
}

/** The static app: a landing screen, and then whichever report the address names or the person gives. */
export function startApp(landingContainer: Element, pageContainer: Element): void {
  const landing = createRoot(landingContainer);
  const viewer = createViewer(pageContainer, openFiles);

  function showLanding(state: LandingState): void {
    if (!viewer.shown()) landing.render(<Landing state={state} openFiles={openFiles} />);
  }

  /** A report that is already open stays open. */
  function showErrors(issues: Issue[]): void {
    const faults = issues.slice(0, MOST_ERRORS).map(formatIssue);
    const session = viewer.shown()?.session;
    if (session) showFileErrors(session, faults);
    else showLanding({ kind: 'failed', faults });
  }

  function show(opened: Opened): Session {
    landing.unmount();
    const session = viewer.show(opened);
    if (session.translated && addressShowsSource()) session.store.setState({ showSource: true });
    session.store.subscribe(
      (now, before) => now.showSource !== before.showSource && showLanguageInAddress(now.showSource),
    );
    return session;
  }

  function keepAndShow(opened: Opened): Session {
    showKeptInAddress(keepFiles(opened), opened.report === viewer.shown()?.opened.report);
    return show(opened);
  }

  async function openFiles(files: File[], as?: 'previous'): Promise<void> {
    if (!files.length) return;
    showLanding({ kind: 'opening' });
    const given = readFiles(await Promise.all(files.map(givenFileOf)));
    await nextTask();

    const before = viewer.shown();
    const occasion = { asPrevious: as === 'previous', exported: before && latestExportOf(before.session) };
    const { opened, issues: unusable } = chooseReport(before?.opened, given, occasion);
    const issues = given.issues.concat(unusable);
    if (!opened) return showErrors(issues);

    const { report, previous, response } = opened;
    const session = before?.opened === opened ? before.session : keepAndShow(opened);
    session.store.setState({ message: undefined });
    if (report === before?.opened.report && previous && given.reports.includes(previous)) {
      const action = { label: fileLabels.openInstead, run: () => keepAndShow({ report: previous }) };
      session.store.setState({ message: { tone: 'info', label: comparingLabel(previous.name), action } });
    }
    for (const sidecar of given.sidecars) {
      if (sidecar !== response) loadSidecarIntoDraft(session, sidecar.name, sidecar.value, true);
    }
    if (issues.length) showErrors(issues);
  }

  async function openAddress(query: URLSearchParams): Promise<void> {
    const keptId = query.get('opened');
    if (!keptId && !query.get('src')) return showLanding({ kind: 'empty' });
    showLanding({ kind: 'fetching' });
    const { opened, issues } = keptId
      ? { opened: await readKeptFiles(keptId), issues: [] }
      : await fetchReport(query);
    if (issues.length) showErrors(issues);
    else if (!opened) showLanding({ kind: 'not-kept' });
    else if (!viewer.shown()) show(opened);
  }

  keepAddressOnTravel();
  watchDrops(openFiles);
  void openAddress(new URLSearchParams(location.search));
}
