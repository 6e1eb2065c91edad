import type { ReactNode } from 'react';
import { changeLabels, fateLabels } from '../../core/labels/changes.js';
import { dispositionLabels } from '../../core/labels/dispositions.js';
import type { Label } from '../../core/labels/label.js';
import type { AnswerFate, EarlierAnswer } from '../../core/changes/changes.js';
import { EarlierWording } from '../document/earlier-wording.js';
import { Field } from '../document/field.js';
import { Words } from '../document/words.js';
import { Entry } from './change-entry.js';

const TONES: Readonly<Record<AnswerFate['fate'], string>> = {
  'asked-again': 'token warn',
  changed: 'token bad',
  dropped: 'token warn',
  obsolete: 'token',
  superseded: 'token good',
  resolved: 'token good',
  carried: 'token',
};

function Answer({
  label,
  answer: { value, disposition },
}: {
  label: Label;
  answer: EarlierAnswer;
}): ReactNode {
  return (
    <>
      <dt>
        <Words label={label} />
      </dt>
      <dd>
        <span className="as-typed">{value}</span>
        {disposition !== 'answer' && (
          <small>
            {' '}
            (<Words label={dispositionLabels[disposition]} />)
          </small>
        )}
      </dd>
    </>
  );
}

export function AnswerEntry({ answer }: { answer: AnswerFate }): ReactNode {
  const { id, fate, statement, recorded } = answer;
  return (
    <Entry name={{ kind: 'row', name: id }}>
      <span className={TONES[fate]}>
        <Words label={fateLabels[fate]} />
      </span>
      <EarlierWording value>
        <Field text={{ path: '', text: statement }} />
      </EarlierWording>
      <dl>
        <Answer label={changeLabels.answered} answer={answer} />
        {recorded && <Answer label={changeLabels.recorded} answer={recorded} />}
      </dl>
    </Entry>
  );
}
