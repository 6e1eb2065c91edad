import type { NoteKind } from '../notes/format.js';
import type { Label } from './label.js';

export const noteKindLabels: Record<NoteKind, Label> = {
  comment: { en: 'Comment', ko: '의견' },
  question: { en: 'Question', ko: '질문' },
  replace: { en: 'Replace', ko: '바꾸기' },
  remove: { en: 'Remove', ko: '지우기' },
};

export const noteLabels = {
  note: { en: 'Note', ko: '메모' },
  add: { en: 'Add note', ko: '메모 추가' },
  ask: { en: 'Ask', ko: '질문하기' },
  kind: { en: 'Kind of note', ko: '메모 종류' },
  yourQuestion: { en: 'Your question', ko: '질문 내용' },
  replaceWith: { en: 'Replace with', ko: '바꿀 내용' },
  edit: { en: 'Edit', ko: '수정' },
  delete: { en: 'Delete', ko: '삭제' },
  done: { en: 'Done', ko: '완료' },
  show: { en: 'Show in the text', ko: '본문에서 보기' },
  onRow: { en: 'Add a note on a row', ko: '행에 메모 추가' },
  hint: {
    en: 'Select text, or point at a block, to comment, ask, replace or remove. Notes are exported with your decision.',
    ko: '글을 선택하거나 블록을 가리켜 의견, 질문, 바꾸기, 지우기 메모를 남기세요. 메모는 결정과 함께 내보내집니다.',
  },
  repeat: { en: 'Bring into this round', ko: '이번 회차로 가져오기' },
  repeated: { en: 'In this round', ko: '이번 회차에 있음' },
  gone: { en: 'Its passage is gone from this version.', ko: '이 버전에는 해당 구절이 없습니다.' },
  keepWithoutPlace: { en: 'Use it without a place', ko: '위치 없이 사용' },
} satisfies Record<string, Label>;

export const noteOnLabel = (place: string): Label =>
  place ? { en: `Note on ${place}`, ko: `${place}에 메모` } : noteLabels.note;

export const noteKeyLabels: [key: string, label: Label][] = [
  ['s', { en: 'Select a block; arrows go by block and word', ko: '블록 선택 (화살표로 블록과 단어 이동)' }],
  ['n', { en: 'Note on the selection or the current row', ko: '선택한 글이나 현재 행에 메모' }],
  ['q', { en: 'Ask about it', ko: '질문하기' }],
  ['r', { en: 'Suggest a replacement', ko: '바꿀 내용 제안' }],
  ['x', { en: 'Suggest removing it', ko: '지우기 제안' }],
];
