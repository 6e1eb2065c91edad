import { Fragment, type ReactNode } from 'react';
import { keyTitle } from '../../outline/key-title.js';
import type { Change, FieldChange } from '../../report/changes.js';
import type { PathStep } from '../../report/field-path.js';
import { Excerpt, Field } from '../field.js';
import { useView } from '../view.js';
import { Words } from '../words.js';
import { ChangeName } from './change-name.js';
import { WordDiff } from './word-diff.js';

/** `options[1].answer` reads as "Options 2 › Answer". */
function Trail({ steps }: { steps: PathStep[] }): ReactNode {
  return steps.map((step, index) => (
    <Fragment key={index}>
      {index > 0 && (typeof step === 'number' ? '\u00a0' : ' › ')}
      {typeof step === 'number' ? step + 1 : <Words label={keyTitle(step)} />}
    </Fragment>
  ));
}

function Fields({ change, show }: { change: Change; show: (field: FieldChange) => ReactNode }): ReactNode {
  // Which of a plan's two lists describes a stage is of no interest to the reader.
  const skip = change.kind === 'stage' ? 1 : 0;
  return (
    <dl>
      {change.fields.map((field, index) => (
        <Fragment key={index}>
          <dt>
            <Trail steps={field.steps.slice(skip)} />
          </dt>
          {show(field)}
        </Fragment>
      ))}
    </dl>
  );
}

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

export function Reworded({ change }: { change: Change }): ReactNode {
  const { languages } = useView();
  const show = ({ words }: FieldChange): ReactNode => (
    <dd lang={languages.source}>
      <WordDiff words={words} />
    </dd>
  );
  return (
    <Entry name={change}>
      <Fields change={change} show={show} />
    </Entry>
  );
}

/** This is the only place where it can still be read, so it is shown in full. */
export function Removed({ change }: { change: Change }): ReactNode {
  const show = ({ before }: FieldChange): ReactNode => <Field as="dd" text={{ path: '', text: before }} />;
  return (
    <Entry name={change}>
      <Fields change={change} show={show} />
    </Entry>
  );
}

const GIST_KEY = /^(?:title|name|statement|text|summary|evidence)$/;

/** The report shows it in full, so its first words are enough. */
export function Added({ change }: { change: Change }): ReactNode {
  const { fields } = change;
  const gist =
    fields.find(({ steps }) => steps.length < 3 && GIST_KEY.test(String(steps.at(-1)))) ??
    fields.find(({ after }) => /\s/.test(after)) ??
    fields[0];
  return (
    <Entry name={change}>
      {gist && <Excerpt text={{ kind: 'text', form: 'prose', path: '', text: gist.after }} />}
    </Entry>
  );
}
