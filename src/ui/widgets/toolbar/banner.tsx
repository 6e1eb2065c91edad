import type { ReactElement } from 'react';
import { draftLabels } from '../../../core/labels/drafts.js';
import { useTranslate } from '../../store/hooks.js';
import type { Message } from '../../store/session.js';

/** One notice under the toolbar. */
export function Banner({ message, dismiss }: { message: Message; dismiss?: () => void }): ReactElement {
  const t = useTranslate();
  const { tone, label, details, action } = message;
  return (
    <div className={`banner ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <div>
        <span>{t(label)}</span>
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
