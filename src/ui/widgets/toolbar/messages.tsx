import type { ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import { liveMessageOf } from '../../live/live-message.js';
import { undoDiscard } from '../../store/edit.js';
import { usePage, useSession } from '../../store/hooks.js';
import { Banner } from './banner.js';

/** Notices under the toolbar. None goes away by itself. */
export function Messages(): ReactElement {
  const session = useSession();
  const { store } = session;
  const message = usePage((state) => state.message);
  const isNotKept = usePage(({ keeping }) => keeping === 'not-kept');
  const live = usePage((state) => !import.meta.env.NO_SERVER && liveMessageOf(state));
  const canUndo = usePage(({ discarded }) => discarded.length > 0);
  const undo = { label: draftLabels.undo, run: () => undoDiscard(session) };

  return (
    <div aria-live="polite">
      {isNotKept && <Banner message={{ tone: 'bad', label: draftLabels.notKept }} />}
      {live && <Banner message={live} />}
      {canUndo && (
        <Banner
          message={{ tone: 'info', label: draftLabels.discarded, action: undo }}
          dismiss={() => store.setState({ discarded: [] })}
        />
      )}
      {message && <Banner message={message} dismiss={() => store.setState({ message: undefined })} />}
    </div>
  );
}
