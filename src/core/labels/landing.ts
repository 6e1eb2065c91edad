import type { Label } from './label.js';

export const landingLabels = {
  purpose: {
    en: 'Read an agent’s plan or report, answer its questions, and export the file that its next run reads.',
    ko: '에이전트의 계획이나 보고서를 읽고 질문에 답한 뒤, 다음 실행이 읽을 파일을 내보냅니다.',
  },
  choose: { en: 'Choose a report', ko: '보고서 고르기' },
  opening: { en: 'Opening…', ko: '여는 중…' },
  drop: {
    en: 'or drop or paste one anywhere on this page: a Markdown plan, several that belong together, or a final-report-*.data.json.',
    ko: '또는 이 페이지에 끌어다 놓거나 붙여 넣으세요. Markdown 계획 하나나 여러 개, 또는 final-report-*.data.json 파일을 열 수 있습니다.',
  },
  paste: { en: 'Paste into a box instead', ko: '입력란에 붙여 넣기' },
  pasted: { en: 'Text of the plan', ko: '계획 내용' },
  open: { en: 'Open', ko: '열기' },
  notKept: {
    en: 'This browser no longer has a copy of the report that was open. Choose the file again to go on with your draft.',
    ko: '열려 있던 보고서의 사본이 이 브라우저에 없습니다. 파일을 다시 고르면 초안을 이어서 작성할 수 있습니다.',
  },
  privacy: {
    en: 'The report stays in your browser. Nothing is uploaded.',
    ko: '보고서는 브라우저 안에만 머물며 어디에도 올라가지 않습니다.',
  },
  examples: { en: 'Or try a made-up example', ko: '지어낸 예시로 살펴보기' },
} satisfies Record<string, Label>;
