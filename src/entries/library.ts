// What programs can rely on. docs/library.md describes it.
export type { PageOptions, PreviousRun } from '../ui/page/page.js';
export { renderHtml, renderHtmlPieces } from '../ui/page/render-html.js';
export type { Answers } from '../core/generated/answers.js';
export { markdownCopy } from '../core/outline/markdown-copy.js';
export { feedback, readResponse } from '../node/agents/read-response.js';
export { feedbackOf, type Feedback } from '../core/judge/feedback.js';
export { feedbackText } from '../core/judge/feedback-text.js';
export { loadMarkdown, type MarkdownSource } from '../core/markdown/load.js';
export { checkRecord } from '../core/report/checks.js';
export { formatIssue, type Issue, type Result } from '../core/json/issue.js';
export { loadReport, type Report } from '../core/report/load.js';
export type { ReportRecord } from '../core/report/record.js';
export { nextRecommendedPhase, type NextPhase } from '../core/report/routing.js';
export { overlayTranslation, readTranslation, type Translation } from '../core/report/translation.js';
export {
  consumeResponse,
  type ConsumedResponse,
  type PlanOutcome,
  type ResponseSource,
  type Standing,
} from '../core/judge/judge.js';
export { responseModelOf, type ResponseModel } from '../core/response/model.js';
export { respond, type Response } from '../core/response/respond.js';
export { parseSidecar, type ParsedSidecar } from '../core/sidecar/parse.js';
export { serializeSidecar } from '../core/sidecar/serialize.js';
export type { Sidecar } from '../core/sidecar/sidecar.js';
