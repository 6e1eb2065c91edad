import type { ReactElement } from 'react';
import { exportLabels } from '../../../core/labels/export.js';
import { usePage, useSession, useTranslate } from '../../store/hooks.js';
import { exportDraft } from './export-draft.js';

/** Exports, and says where to. */
export function SendButton(): ReactElement {
  const session = useSession();
  const t = useTranslate();
  const isAwaited = usePage(({ agent }) => agent === 'waiting');
  const label = isAwaited ? exportLabels.send : session.server ? exportLabels.save : exportLabels.download;
  return (
    <button type="button" className="primary" onClick={() => exportDraft(session)}>
      {t(label)}
    </button>
  );
}
