import { copyText } from '../../browser/clipboard.js';
import { download } from '../../browser/download.js';
import { saveOnServer } from '../../browser/server-client.js';
import { reveal } from '../../reader/links.js';
import { homeOf } from '../../reader/note-marks.js';
import { NOTABLE_ROW, passageOfRow } from '../../reader/passages.js';
import type { Reader } from '../../reader/reader.js';
import { sideShown, textsOfRow, versionOf } from '../../reader/row-text.js';
import { show } from '../../reader/scroll.js';
import type { Host, Session } from '../../widgets/session/session.js';
import { questionWalker } from './question-walker.js';

/** The browser and the report's HTML, as the widgets see them. */
export function hostOf(session: Session, reader: Reader, given: Pick<Host, 'keep' | 'openFiles'>): Host {
  const { server } = session;
  return {
    ...given,
    download,
    copy: copyText,
    save: async (request) => server && saveOnServer(server, request),
    reveal: (id) => void reveal(reader, id),
    revealPassage(passage) {
      const home = homeOf(passage);
      if (home) show((passage.span && versionOf(home, sideShown()).querySelector('mark')) ?? home);
    },
    goToOpenQuestion: questionWalker(session, reader),
    textOfRow: (id) => textsOfRow(id, sideShown()).join(' · '),
    rowIds: () => [...document.querySelectorAll(NOTABLE_ROW)].map(({ id }) => id),
    passageOfRow,
  };
}
