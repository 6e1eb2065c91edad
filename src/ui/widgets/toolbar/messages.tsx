import type { ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import { undoDiscard } from '../../store/edit.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';
import { isExported, type Message } from '../../store/session.js';
import { useScrollRoom } from './scroll-room.js';

function Banner({ message, dismiss }: { message: Message; dismiss?: () => void }): ReactElement {
  const t = useTranslate();
  const { tone, label, details, action } = message;
  return (
    <div className={`banner ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <div>
        {t(label)}
        {details && (
          <ul lang="en" tabIndex={0}>
            {details.map((detail, index) => (
              <li key={index}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
      {action && (
        <button type="button" onClick={action.run}>
          {t(action.label)}
        </button>
      )}
      {dismiss && (
        <button type="button" className="quiet" onClick={dismiss}>
          {t(draftLabels.dismiss)}
        </button>
      )}
    </div>
  );
}

/** Notices under the toolbar. None goes away by itself. */
export function Messages(): ReactElement {
  const session = useSession();
  const { store } = session;
  const message = usePage((state) => state.message);
  const isNotKept = usePage(({ keeping }) => keeping === 'not-kept');
  const isOnlyHere = usePage(
    (state) => state.keeping === 'kept' && state.missingOnDisk && !isExported(state),
  );
  const canUndo = usePage(({ discarded }) => discarded.length > 0);
  useScrollRoom('banner', Boolean(isNotKept || isOnlyHere || canUndo || message));
  const undo = { label: draftLabels.undo, run: () => undoDiscard(session) };

  return (
    <div aria-live="polite">
      {isNotKept && <Banner message={{ tone: 'bad', label: draftLabels.notKept }} />}
      {isOnlyHere && <Banner message={{ tone: 'warn', label: draftLabels.onlyHere }} />}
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
