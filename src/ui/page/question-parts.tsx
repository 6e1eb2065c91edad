import type { ReactElement, ReactNode } from 'react';
import type { Question } from '../../core/outline/questions.js';
import { evaluateGate, gateInputsOf } from '../../core/report/gate.js';
import { splitChoices } from '../../core/report/questions.js';
import { isPlan } from '../../core/report/record.js';
import type { QuestionModel } from '../../core/response/model.js';
import { questionOf } from '../../core/response/question-index.js';
import { Field } from '../document/field.js';
import type { Part } from '../document/part.js';
import { optionSlots, QuestionCard, SettledCard } from '../document/question-card.js';
import { useView, type View } from '../document/view.js';
import { useSession } from '../store/hooks.js';
import { AnswerChoices } from '../widgets/question/answer-choices.js';
import { AnswerForm } from '../widgets/question/answer-form.js';
import { Island } from './island.js';

const CARDS_ON_FIRST_SCREEN = 2;

/** A quick pick reads in the reader's language, but fills the box with the source text. */
function quickPickSlots(
  { translation, languages }: View,
  { path }: Question,
  { quickPicks }: QuestionModel,
): ReactNode[] {
  const translated = splitChoices(translation?.texts.get(`${path}.expectedForm`) ?? '');
  return quickPicks.map((text, index) => {
    const source = <Field as="span" text={{ path: '', text }} />;
    if (translated.length !== quickPicks.length) return source;
    return (
      <>
        <span className="in-reading">
          <Field
            as="span"
            text={{ path: '', text: translated[index] ?? '' }}
            attributes={{ lang: languages.reading }}
          />
        </span>
        <span className="in-source">{source}</span>
      </>
    );
  });
}

function Form({ id }: { id: string }): ReactNode {
  const model = questionOf(useSession().model, id);
  return (
    model && (
      <Island name="question" subject={id}>
        <AnswerForm question={model} />
      </Island>
    )
  );
}

/** An island apart from the form's: options are the report's text, and are folded away with it on a settled card. */
function Choices({ question }: { question: Question }): ReactNode {
  const view = useView();
  const model = questionOf(useSession().model, question.id);
  if (!model?.options.length && !model?.quickPicks.length) return null;
  return (
    <Island name="choices" subject={question.id}>
      <AnswerChoices
        question={model}
        options={optionSlots(question)}
        quickPicks={quickPickSlots(view, question, model)}
      />
    </Island>
  );
}

/** The question cards, the settled ones last, with `firstScreen` after the first of them. */
export function* questionParts({ outline, report }: View, firstScreen: Part[]): Iterable<Part> {
  const blocking = new Set(
    isPlan(report.record) ? evaluateGate(gateInputsOf(report.record)).blockingIds : [],
  );
  const needsReader = ({ id, isOpen }: Question): boolean => isOpen || blocking.has(id);
  const { questions } = outline;
  const parts = [...questions.filter(needsReader), ...questions.filter((one) => !needsReader(one))].map(
    (question) => {
      const Card = needsReader(question) ? QuestionCard : SettledCard;
      const form = <Form id={question.id} />;
      return { element: <Card question={question} choices={<Choices question={question} />} form={form} /> };
    },
  );
  yield* parts.toSpliced(CARDS_ON_FIRST_SCREEN, 0, ...firstScreen);
}

/** A Markdown plan's question, answered in place. Its statement is in the text above it. */
export function InlineQuestion({ id }: { id: string }): ReactElement {
  return (
    <div className="question inline" id={id} data-chrome="">
      <b className="row-id" id={`statement-${id}`}>
        {id}
      </b>
      <Form id={id} />
    </div>
  );
}
