import type { Label } from './label.js';

export const heldCauses = {
  changed: {
    en: 'Held: you gave this on another version of the report.',
    ko: '보류됨: 보고서의 다른 버전에 입력한 내용입니다.',
  },
  gone: {
    en: 'Held: this report no longer takes an answer here. Copy what you need.',
    ko: '보류됨: 이 보고서는 더 이상 이 답변을 받지 않습니다. 필요한 내용은 복사하세요.',
  },
  loaded: {
    en: 'Held: the sidecar says this, and your draft differs.',
    ko: '보류됨: 응답 파일의 내용이 초안과 다릅니다.',
  },
  'loaded-old': {
    en: 'Held: the sidecar gave this on another version of the report, whose wording may have differed.',
    ko: '보류됨: 응답 파일이 보고서의 다른 버전에 답한 내용이며, 문구가 달랐을 수 있습니다.',
  },
  'set-aside': {
    en: 'Set aside: the form held this before.',
    ko: '따로 보관됨: 이전에 양식에 있던 내용입니다.',
  },
} satisfies Record<string, Label>;

export const draftLabels = {
  heldTitle: {
    en: 'Held out of the export until you confirm',
    ko: '확인할 때까지 내보내기에서 보류되는 항목',
  },
  confirm: { en: 'Confirm and use it', ko: '확인하고 사용' },
  drop: { en: 'Discard it', ko: '버리기' },
  asked: { en: 'The question that you answered', ko: '답변할 당시의 질문' },
  picked: { en: 'Picked', ko: '고른 선택지' },
  decision: { en: 'Decision', ko: '결정' },
  kept: { en: 'Draft saved', ko: '초안 저장됨' },
  notKept: {
    en: 'Drafts are not kept: this browser’s storage is full or blocked. Export before you leave the page.',
    ko: '초안이 보관되지 않습니다. 브라우저 저장소가 가득 찼거나 차단되어 있습니다. 페이지를 떠나기 전에 내보내세요.',
  },
  discarded: { en: 'Discarded.', ko: '버렸습니다.' },
  undo: { en: 'Undo', ko: '되돌리기' },
  dismiss: { en: 'Dismiss', ko: '닫기' },
} satisfies Record<string, Label>;

export function loadedLabel(name: string, filled: number, held: number): Label {
  if (!filled && !held)
    return {
      en: `Nothing was taken from ${name}: your draft has all of it, or has gone on from it.`,
      ko: `${name}에서 가져온 내용이 없습니다. 초안에 이미 있거나 그 뒤에 고친 내용입니다.`,
    };
  return {
    en: `Loaded ${name}: ${filled} filled in${held ? `, ${held} held until you confirm` : ''}.`,
    ko: `${name} 불러옴: ${filled}개 입력${held ? `, ${held}개는 확인할 때까지 보류` : ''}.`,
  };
}
