// What programs can rely on. docs/library.md describes it.
export type { PageOptions, PreviousRun } from './app/page/page.js';
export { renderHtml, renderHtmlPieces } from './app/render-html.js';
export type { Answers } from './generated/answers.js';
export { markdownCopy } from './outline/markdown-copy.js';
export { readResponse } from './pipeline/decisions/read-response.js';
export { checkRecord } from './report/checks.js';
export { formatIssue, type Issue, type Result } from './report/issue.js';
export { loadReport, type Report } from './report/load.js';
export type { ReportRecord } from './report/record.js';
export { nextRecommendedPhase, type NextPhase } from './report/routing.js';
export { overlayTranslation, readTranslation, type Translation } from './report/translation.js';
export {
  consumeResponse,
  type ConsumedResponse,
  type PlanOutcome,
  type ResponseSource,
  type Standing,
} from './response/consumer.js';
export { responseModelOf, type ResponseModel } from './response/model.js';
export { respond, type Response } from './response/respond.js';
export { parseSidecar, type ParsedSidecar } from './sidecar/parse.js';
export { serializeSidecar } from './sidecar/serialize.js';
export type { Sidecar } from './sidecar/sidecar.js';
