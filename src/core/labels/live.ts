import type { Label } from './label.js';

/** What a served page says about its server. */
export const liveLabels = {
  outdated: {
    en: 'This report has changed on disk. Your draft is kept.',
    ko: '디스크의 보고서가 바뀌었습니다. 초안은 그대로 보관됩니다.',
  },
  showNew: { en: 'Show the new version', ko: '새 버전 보기' },
  agentStopped: {
    en: 'The agent has stopped waiting. You can go on: this page reconnects when the agent asks again.',
    ko: '에이전트가 더 이상 기다리지 않습니다. 계속 작성해도 됩니다. 에이전트가 다시 요청하면 이 페이지가 다시 연결됩니다.',
  },
  offline: {
    en: 'The server has stopped. You can go on: this page reconnects when you run the command again.',
    ko: '서버가 멈췄습니다. 계속 작성해도 됩니다. 명령을 다시 실행하면 이 페이지가 다시 연결됩니다.',
  },
  missingOnDisk: {
    en: 'The draft is not reaching the disk. Only this browser has your latest changes.',
    ko: '초안이 디스크에 저장되지 않고 있습니다. 최근 변경 내용은 이 브라우저에만 있습니다.',
  },
} satisfies Record<string, Label>;

export const draftOfferLabels = {
  found: {
    en: 'This browser has a draft of the same report from another folder or file.',
    ko: '이 브라우저에 다른 폴더나 파일에서 작성한 같은 보고서의 초안이 있습니다.',
  },
  copy: { en: 'Copy it here', ko: '여기로 복사' },
} satisfies Record<string, Label>;
