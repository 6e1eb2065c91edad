import type { ReactNode } from 'react';
import { documentLabels } from '../../core/labels/document.js';
import { fieldNames } from '../../core/labels/field-names.js';
import { present } from '../../core/outline/block.js';
import type { Question, QuestionOption } from '../../core/outline/questions.js';
import { carriedIdsOf } from '../../core/report/record.js';
import { Blocks } from './blocks/block.js';
import { CitedBy } from './blocks/cited-by.js';
import { Value, Values } from './blocks/value.js';
import { EarlierWording } from './earlier-wording.js';
import { Field } from './field.js';
import { useView } from './view.js';
import { Words } from './words.js';

function HoldsUp({ question: { holdsUp, blocksApproval, closed } }: { question: Question }): ReactNode {
  const { reading, source } = useView().labels;
  if (!holdsUp) return null;
  if (!blocksApproval)
    return (
      <span className="hold">
        <Words label={fieldNames.blocks} /> <Value text={holdsUp} />
      </span>
    );
  const label = closed ? documentLabels.blockedApproval : documentLabels.blocksApproval;
  return (
    <span className={closed ? 'token' : 'token bad'}>
      <Words label={label} />
      {!label[source === 'en' ? source : reading].includes(holdsUp.text) && (
        <>
          {' '}
          <small>{holdsUp.text}</small>
        </>
      )}
    </span>
  );
}

/** All that the report says of a question. `children` is the form that answers it. */
export function QuestionCard({
  question,
  children,
}: {
  question: Question;
  children?: ReactNode;
}): ReactNode {
  const { id, kind, status, classification, statement, blocks } = question;
  const isCarried = carriedIdsOf(useView().report.record).has(id);

  return (
    <article className={question.closed ? 'question closed' : 'question'} id={id} data-row="">
      <header>
        <h3 className="row-id">{id}</h3> <HoldsUp question={question} />{' '}
        <Values texts={present(classification, kind, status)} />
      </header>
      <EarlierWording value={isCarried}>
        <Field text={statement} attributes={{ id: `statement-${id}`, className: 'prose statement' }} />
        <Blocks blocks={blocks} level={4} />
        {children}
      </EarlierWording>
      <CitedBy id={id} />
    </article>
  );
}

function OptionDetails({ option: { role, recommended, blocks } }: { option: QuestionOption }): ReactNode {
  return (
    <div className="option-details">
      {role && (
        <p className={recommended ? 'role recommended' : 'role'}>
          <Value text={role} />
        </p>
      )}
      <Blocks blocks={blocks} level={4} />
    </div>
  );
}

/** Each option's answer, as phrasing content, and what follows from picking it. */
export function optionSlots(question: Question): { answer: ReactNode; details: ReactNode }[] {
  return question.options.map((option) => ({
    answer: <Field as="span" text={option.answer} />,
    details: <OptionDetails option={option} />,
  }));
}
