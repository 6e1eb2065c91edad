import type { ReactNode } from 'react';
import type { Change } from '../../core/changes/changes.js';
import { ChangeName } from './change-name.js';

export function Entry({
  name,
  children,
}: {
  name: Pick<Change, 'kind' | 'name'>;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <div className="change-name">
        <ChangeName {...name} />
      </div>
      <div>{children}</div>
    </li>
  );
}
