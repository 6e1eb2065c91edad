import type { ReactNode } from 'react';
import { dispositionLabels } from '../../core/labels/dispositions.js';
import type { Label } from '../../core/labels/label.js';
import { answerFateLabels, roundLabels } from '../../core/labels/rounds.js';
import { needsSecondLook, type AnswerFate, type Fate } from '../../core/rounds/answers.js';
import type { EarlierAnswer } from '../../core/rounds/previous.js';
import { EarlierWording } from '../document/earlier-wording.js';
import { Field } from '../document/field.js';
import { Words } from '../document/words.js';

/** More answers than this are folded if they need no second look, so that they do not bury the report. */
const MOST_UNFOLDED = 5;

const TONES: Partial<Record<Fate, string>> = {
  changed: 'token bad',
  'not-yours': 'token bad',
  unverified: 'token warn',
  'asked-again': 'token warn',
  superseded: 'token good',
  resolved: 'token good',
};

/** Words that someone wrote, as typed, after the name of whose they are. */
export function Said({ label, children }: { label: Label; children: ReactNode }): ReactNode {
  return (
    <div className="said">
      <b>
        <Words label={label} />
      </b>{' '}
      <div dir="auto">{children}</div>
    </div>
  );
}

function Answer({ label, answer }: { label: Label; answer?: EarlierAnswer }): ReactNode {
  if (!answer) return null;
  const { value, disposition, rationale } = answer;
  return (
    <Said label={label}>
      {value}
      {disposition !== 'answer' && (
        <small>
          {' '}
          (<Words label={dispositionLabels[disposition]} />)
        </small>
      )}
      {rationale && <small>{`\n${rationale}`}</small>}
    </Said>
  );
}

function AnswerEntry({ answer }: { answer: AnswerFate }): ReactNode {
  const { fate, id, earlierId = id, statement, askedNow, given, recorded } = answer;
  return (
    <div
      className="entry"
      id={`changes.${given ? earlierId : `held-${id}`}`}
      data-note-heading={`Last round, ${earlierId}`}
    >
      <p className="entry-head" data-chrome="">
        <span className={TONES[fate] ?? 'token'}>
          <Words label={answerFateLabels[fate]} />
        </span>{' '}
        {id !== earlierId && <span className="row-id">{id ? `${earlierId} → ` : earlierId}</span>}
        {id && (
          <a className="ref" href={`#${id}`}>
            {id}
          </a>
        )}
      </p>
      <EarlierWording value>
        {statement === undefined ? (
          <p className="hint">
            <Words label={roundLabels.unknownWording} />
          </p>
        ) : (
          <Field text={{ path: '', text: statement }} />
        )}
      </EarlierWording>
      <Answer label={roundLabels.yourAnswer} answer={given} />
      <Answer label={roundLabels.recorded} answer={recorded} />
      {askedNow && (
        <Said label={roundLabels.askedNow}>
          <Field as="span" text={{ path: '', text: askedNow }} />
        </Said>
      )}
    </div>
  );
}

function Entries({ answers }: { answers: AnswerFate[] }): ReactNode {
  return answers.map((answer, index) => <AnswerEntry key={index} answer={answer} />);
}

export function EarlierAnswers({ answers }: { answers: AnswerFate[] }): ReactNode {
  if (answers.length === 0) return null;
  const areFew = answers.filter(({ given }) => given).length <= MOST_UNFOLDED;
  const isShown = (answer: AnswerFate): boolean => needsSecondLook(answer) || (areFew && !!answer.given);
  const folded = answers.filter((answer) => !isShown(answer));
  return (
    <>
      <h3>
        <Words label={roundLabels.answers} />
      </h3>
      <Entries answers={answers.filter(isShown)} />
      {folded.length > 0 && (
        <details>
          <summary>
            <Words
              label={folded.length < answers.length ? roundLabels.moreAnswers : roundLabels.allAnswers}
            />{' '}
            ({folded.length})
          </summary>
          <Entries answers={folded} />
        </details>
      )}
    </>
  );
}
