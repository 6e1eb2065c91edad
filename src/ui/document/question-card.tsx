import type { ReactNode } from 'react';
import { documentLabels } from '../../core/labels/document.js';
import { fieldNames } from '../../core/labels/field-names.js';
import { present } from '../../core/outline/block.js';
import { splitUsual, type Question, type QuestionOption } from '../../core/outline/questions.js';
import { carriedIdsOf } from '../../core/report/record.js';
import { AmongRemoved, changeAttributes } from '../changes/record-marks.js';
import { Blocks } from './blocks/block.js';
import { CitedBy } from './blocks/cited-by.js';
import { Value, Values } from './blocks/value.js';
import { EarlierWording } from './earlier-wording.js';
import { Excerpt } from './excerpt.js';
import { Field } from './field.js';
import { useView } from './view.js';
import { Words } from './words.js';

interface Props {
  question: Question;
  /** The widget with its options or quick picks. */
  choices?: ReactNode;
  /** The widget in which it is answered. That also shows where the question stands now. */
  form?: ReactNode;
}

/** What the report says about the question. None of it changes with an answer, so none of it is a warning. */
function Marks({ question }: Props): ReactNode {
  const { kind, status, classification, holdsUp, blocksApproval, isOpen } = question;
  return (
    <span className="question-marks">
      <Values texts={present(classification, kind, isOpen ? undefined : status)} />{' '}
      {blocksApproval && (
        <span title={holdsUp?.text}>
          <Words label={documentLabels.blockedApproval} />
        </span>
      )}
      {holdsUp && !blocksApproval && (
        <span>
          <Words label={fieldNames.blocks} /> <Value text={holdsUp} />
        </span>
      )}
    </span>
  );
}

function Body({ question: { id, statement, blocks }, choices }: Props): ReactNode {
  return (
    <EarlierWording value={carriedIdsOf(useView().report.record).has(id)}>
      <Field text={statement} attributes={{ id: `statement-${id}`, className: 'prose statement' }} />
      <div className="question-facts">
        <Blocks blocks={blocks} level={4} />
        <CitedBy id={id} />
      </div>
      {choices}
    </EarlierWording>
  );
}

export function QuestionCard({ question, choices, form }: Props): ReactNode {
  return (
    <AmongRemoved of={question}>
      <article className="question" id={question.id} data-row="" {...changeAttributes(useView(), question)}>
        <header>
          <h3 className="row-id">{question.id}</h3> <Marks question={question} />
        </header>
        <Body question={question} choices={choices} />
        {form}
      </article>
    </AmongRemoved>
  );
}

/** One line that opens. The form lies outside the fold, so that its box is in reach on that line. */
export function SettledCard({ question, choices, form }: Props): ReactNode {
  const { id, statement, earlierAnswer, status } = question;
  return (
    <AmongRemoved of={question}>
      <article className="question settled" id={id} data-row="" {...changeAttributes(useView(), question)}>
        <details className="fold">
          <summary>
            <h3 className="row-id">{id}</h3>{' '}
            <span className="gist" data-chrome="">
              <span>
                <Excerpt text={statement} />
              </span>{' '}
              <b>{earlierAnswer ? <Excerpt text={earlierAnswer} /> : <Value text={status} />}</b>
            </span>
            <Marks question={question} />
          </summary>
          <Body question={question} choices={choices} />
        </details>
        {form}
      </article>
    </AmongRemoved>
  );
}

function OptionDetails({ option: { role, recommended, blocks } }: { option: QuestionOption }): ReactNode {
  const { notable, usual } = splitUsual(blocks);
  return (
    <div className="option-details">
      {role && (
        <p className={recommended ? 'role recommended' : 'role'}>
          <Value text={role} />
        </p>
      )}
      <Blocks blocks={notable} level={4} />
      <Blocks blocks={usual} level={4} />
    </div>
  );
}

/** Each option's answer, as phrasing content, and what follows from picking it. */
export function optionSlots(question: Question): { name: ReactNode; details: ReactNode }[] {
  return question.options.map((option) => ({
    name: <Field as="span" text={option.answer} />,
    details: <OptionDetails option={option} />,
  }));
}
