import type { Label } from './label.js';

export const landingLabels = {
  purpose: {
    en: 'Read an agent’s final report, answer its questions, and export the file that the next run reads.',
    ko: '에이전트의 최종 보고서를 읽고 질문에 답한 뒤, 다음 실행이 읽을 파일을 내보냅니다.',
  },
  choose: { en: 'Choose a report', ko: '보고서 고르기' },
  opening: { en: 'Opening…', ko: '여는 중…' },
  drop: {
    en: 'or drop a final-report-*.data.json anywhere on this page. Its translation, its previous run or a sidecar can come along.',
    ko: '또는 final-report-*.data.json 파일을 이 페이지에 끌어다 놓으세요. 번역, 이전 실행, 응답 파일도 함께 놓을 수 있습니다.',
  },
  privacy: {
    en: 'The report stays in your browser. Nothing is uploaded.',
    ko: '보고서는 브라우저 안에만 머물며 어디에도 올라가지 않습니다.',
  },
  examples: { en: 'Or try a made-up example', ko: '지어낸 예시로 살펴보기' },
} satisfies Record<string, Label>;

export const draftedLabel = (name: string): Label => ({
  en: `Your draft for ${name} is saved. Choose that file again to go on.`,
  ko: `${name}의 초안이 저장되어 있습니다. 그 파일을 다시 고르면 이어서 작성할 수 있습니다.`,
});
