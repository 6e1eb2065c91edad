import type { Label } from './label.js';

export const codeLabels = {
  copy: { en: 'Copy', ko: '복사' },
  source: { en: 'Diagram source', ko: '다이어그램 소스' },
  diagram: { en: 'Diagram. Its source follows.', ko: '다이어그램. 소스가 뒤에 이어집니다.' },
  notDrawn: { en: 'This diagram cannot be drawn.', ko: '이 다이어그램은 그릴 수 없습니다.' },
  notFound: { en: 'not found', ko: '찾을 수 없음' },
  notRead: { en: 'The file could not be read from the server.', ko: '서버에서 파일을 읽지 못했습니다.' },
} satisfies Record<string, Label>;
