import type { ReactElement, ReactNode } from 'react';
import { Field } from '../document/field.js';
import type { Part } from '../document/part.js';
import { optionSlots, QuestionCard } from '../document/question-card.js';
import { useView, type View } from '../document/view.js';
import type { Question } from '../../core/outline/questions.js';
import { splitChoices } from '../../core/report/questions.js';
import { questionOf } from '../../core/response/model.js';
import type { QuestionModel } from '../../core/response/model.js';
import { AnswerForm } from '../widgets/question/answer-form.js';
import { useSession } from '../store/hooks.js';
import { Island } from './island.js';

/** With more questions than this before it, a rendered page's script would be kept waiting by the parser. */
const QUESTIONS_BEFORE_SCRIPT = 12;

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

function AnswerableQuestion({ question }: { question: Question }): ReactElement {
  const view = useView();
  const model = questionOf(useSession().model, question.id);
  const options = optionSlots(question).map(({ answer, details }) => ({ name: answer, details }));
  return (
    <QuestionCard question={question}>
      {model && (
        <Island name="question" subject={question.id}>
          <AnswerForm question={model} options={options} quickPicks={quickPickSlots(view, question, model)} />
        </Island>
      )}
    </QuestionCard>
  );
}

/** The question cards, with `script` after the first screens of them. */
export function* questionParts({ outline: { questions } }: View, script: Part[]): Iterable<Part> {
  const parts = questions.map((question) => ({ element: <AnswerableQuestion question={question} /> }));
  yield* parts.toSpliced(QUESTIONS_BEFORE_SCRIPT, 0, ...script);
}

/** A Markdown plan's question, answered in place. Its statement is in the text above it. */
export function InlineQuestion({ id }: { id: string }): ReactNode {
  const view = useView();
  const question = view.outline.questions.find((candidate) => candidate.id === id);
  const model = questionOf(useSession().model, id);
  if (!question || !model) return null;
  const options = optionSlots(question).map(({ answer, details }) => ({ name: answer, details }));
  return (
    <div className="question inline" id={id} data-chrome="">
      <Island name="question" subject={id}>
        <AnswerForm question={model} options={options} quickPicks={quickPickSlots(view, question, model)} />
      </Island>
    </div>
  );
}
