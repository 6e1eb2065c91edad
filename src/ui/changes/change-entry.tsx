import { Fragment, type ReactNode } from 'react';
import { keyTitle } from '../../core/outline/key-title.js';
import type { Change, FieldChange } from '../../core/changes/changes.js';
import type { PathStep } from '../../core/json/field-path.js';
import { carriedIdsOf } from '../../core/report/record.js';
import { EarlierWording } from '../document/earlier-wording.js';
import { Excerpt } from '../document/excerpt.js';
import { Field } from '../document/field.js';
import { useView } from '../document/view.js';
import { Words } from '../document/words.js';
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

interface FieldGroup {
  /** The steps to the object that holds the fields. */
  holder: PathStep[];
  fields: FieldChange[];
}

/** Neighbouring fields of one object, so that the way to it is spelt out once. */
function groupsOf({ kind, fields }: Change): FieldGroup[] {
  // Which of a plan's two lists describes a stage is of no interest to the reader.
  const skip = kind === 'stage' ? 1 : 0;
  const groups: FieldGroup[] = [];
  for (const field of fields) {
    const steps = field.steps.slice(skip);
    const name = Math.max(
      0,
      steps.findLastIndex((step) => typeof step === 'string'),
    );
    const holder = steps.slice(0, name);
    if (JSON.stringify(groups.at(-1)?.holder) !== JSON.stringify(holder)) groups.push({ holder, fields: [] });
    groups.at(-1)?.fields.push({ ...field, steps: steps.slice(name) });
  }
  return groups;
}

function Fields({ change, show }: { change: Change; show: (field: FieldChange) => ReactNode }): ReactNode {
  return groupsOf(change).map(({ holder, fields }, index) => (
    <div key={index} className="change-group">
      {holder.length > 0 && (
        <p>
          <Trail steps={holder} />
        </p>
      )}
      <dl>
        {fields.map((field, index) => (
          <Fragment key={index}>
            <dt>
              <Trail steps={field.steps} />
            </dt>
            {show(field)}
          </Fragment>
        ))}
      </dl>
    </div>
  ));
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
  const { languages, report } = useView();
  const show = ({ words }: FieldChange): ReactNode => (
    <dd lang={languages.source}>
      <WordDiff words={words} />
    </dd>
  );
  return (
    <Entry name={change}>
      <EarlierWording value={carriedIdsOf(report.record).has(change.name)}>
        <Fields change={change} show={show} />
      </EarlierWording>
    </Entry>
  );
}

/** This is the only place where it can still be read, so it is shown in full. */
export function Removed({ change }: { change: Change }): ReactNode {
  const show = ({ before }: FieldChange): ReactNode => <Field as="dd" text={{ path: '', text: before }} />;
  return (
    <Entry name={change}>
      <EarlierWording value>
        <Fields change={change} show={show} />
      </EarlierWording>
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
