import { previousPageFor } from '../../../files/earlier-record.js';
import { writeView } from '../../../files/write-view.js';
import { markdownCopy } from '../../../../core/outline/markdown-copy.js';
import { baseNameOf, pagePathOf, readingCopyPathOf } from '../../../../core/report/file-names.js';
import { imageEmbedder } from '../../../project/embed-images.js';
import { projectPath } from '../../project-path.js';
import type { Job } from '../job.js';
import { done, failed, skipped, type StepOutcome } from '../step.js';
import { stampedCopy } from '../views.js';
import { availableTranslation } from '../wanted-translation.js';

export async function renderViews({
  subject,
  options: { renderHtmlPieces, force, only },
}: Job): Promise<StepOutcome> {
  const opened = subject.report();
  if (!opened.ok) {
    // In a whole run, the checking steps report the cause. Run alone, this step has to fail itself.
    const isAlone = only?.length && !only.includes('preflight') && !only.includes('validate-run');
    return isAlone
      ? failed(await subject.issues(), 'there is no record that opens')
      : skipped('there is no record that opens');
  }
  const report = opened.value;
  const stale = await subject.isStale();
  const { translation } = availableTranslation(report);

  const pagePath = pagePathOf(report.path);
  // A run's issues are about its inputs too; the page lists only the record's own.
  const issues = subject.run ? undefined : await subject.issues();
  const html = renderHtmlPieces(report, {
    translation,
    issues,
    previousPage: previousPageFor(report.path),
    stale,
    embedImage: imageEmbedder(report),
  });
  const page = writeView(pagePath, html, force);
  if (!page.ok) return failed(page.issues);

  const copyPath = readingCopyPathOf(report.path);
  const copy = writeView(
    copyPath,
    stampedCopy(markdownCopy(report, translation), report, translation, stale),
    force,
  );
  if (!copy.ok) return failed(copy.issues, `only ${baseNameOf(pagePath)} was written`);

  const shown = subject.run ? projectPath(subject.run.root, pagePath) : pagePath;
  return done(`wrote ${shown} and its .md copy${stale ? ', both marked as stale' : ''}`);
}
