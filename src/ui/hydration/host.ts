import { copyText } from '../browser/clipboard.js';
import { download } from '../browser/download.js';
import { saveOnServer } from '../storage/server-client.js';
import { reveal } from '../navigation/links.js';
import { homeOf } from '../notes/note-marks.js';
import { NOTABLE_ROW, passageOfRow } from '../notes/passages.js';
import type { PageContext } from '../navigation/page-context.js';
import { sideShown, textsOfRow, versionOf } from '../navigation/row-text.js';
import { show } from '../navigation/scroll.js';
import type { Host, Session } from '../store/session.js';
import { questionWalker } from './question-walker.js';

/** The browser and the report's HTML, as the widgets see them. */
export function hostOf(
  session: Session,
  context: PageContext,
  given: Pick<Host, 'keep' | 'openFiles'>,
): Host {
  const { server } = session;
  return {
    ...given,
    download,
    copy: copyText,
    save: async (request) => server && saveOnServer(server, request),
    reveal: (id) => void reveal(context, id),
    revealPassage(passage) {
      const home = homeOf(passage);
      if (home) show((passage.span && versionOf(home, sideShown()).querySelector('mark')) ?? home);
    },
    goToOpenQuestion: questionWalker(session, context),
    textOfRow: (id) => textsOfRow(id, sideShown()).join(' · '),
    rowIds: () => [...document.querySelectorAll(NOTABLE_ROW)].map(({ id }) => id),
    passageOfRow,
  };
}
