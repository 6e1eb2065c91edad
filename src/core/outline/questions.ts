import { fieldNames } from '../labels/field-names.js';
import { blocksApproval, isRecommended } from '../report/questions.js';
import { type Clarification, questionsOf, type ReportRecord } from '../report/record.js';
import { type Block, fact, type Fact, facts, present, type Text } from './block.js';
import { entriesOf, type Field, Fields, isScalar } from './fields.js';
import { compactBlocks, factOf, isLeaf, restOf } from './generic.js';
import { answerOf, isBlank, isOneLine, takeText, textOfField } from './text.js';

export interface QuestionOption {
  answer: Text;
  recommended: boolean;
  role?: Text;
  blocks: Block[];
}

export interface Question {
  id: string;
  path: string;
  isOpen: boolean;
  blocksApproval: boolean;
  kind: Text;
  status: Text;
  /** What the question holds up, as written. */
  holdsUp?: Text;
  classification?: Text;
  statement: Text;
  /** The answer that the report already holds. It is among the blocks too. */
  earlierAnswer?: Text;
  /** The expected form, the evidence, the earlier answer and all else that the row holds. */
  blocks: Block[];
  options: QuestionOption[];
}

/** An optional field that is there but empty would only be noise on a card. */
function takeLeaves(fields: Fields, ...keys: string[]): Field[] {
  const taken = keys.map((key) => fields.take(key, isLeaf));
  return present(...taken).filter(({ value }) => !isBlank(value));
}

function optionOf(entry: Field, recommended: boolean): QuestionOption {
  const option = new Fields(entry);
  const answer = answerOf(option.take('answer') ?? option.peek('answer'));
  const [role] = takeLeaves(option, 'role').map(textOfField);
  const blocks = [
    ...takeLeaves(option, 'rationale').map(textOfField),
    ...facts(
      'stack',
      takeLeaves(option, 'addedWork', 'directionChange', 'reach', 'scopeEffects', 'disposition').map(factOf),
    ),
    ...restOf(option, compactBlocks),
  ];
  return { answer, recommended, role, blocks };
}

const NOTHING = /^(none|n\/a|없음)\.?$/i;
const USUAL_VALUES: [key: string, usual: RegExp][] = [
  ['.addedWork', NOTHING],
  ['.directionChange', NOTHING],
  ['.reach', /^in-repo$/],
  ['.disposition', /^(answer|select)$/],
];

function isUsual({ children: [value] }: Fact): boolean {
  return (
    value.kind === 'text' &&
    USUAL_VALUES.some(([key, usual]) => value.path.endsWith(key) && usual.test(value.text.trim()))
  );
}

/** Parts an option's blocks into what sets it apart, and one line of the values that most options have. */
export function splitUsual(blocks: Block[]): { notable: Block[]; usual: Block[] } {
  const all = blocks.flatMap((block) => (block.kind === 'facts' ? block.children : []));
  const notable = blocks.flatMap((block): Block[] =>
    block.kind === 'facts'
      ? facts(
          'stack',
          block.children.filter((one) => !isUsual(one)),
        )
      : [block],
  );
  return { notable, usual: facts('line', all.filter(isUsual)) };
}

function questionOf(entry: Field, source: Clarification): Question {
  const row = new Fields(entry);
  const required = (key: string): Text => textOfField(row.take(key) ?? row.peek(key));
  const earlier = present(row.take('userInput', isScalar))
    .map(answerOf)
    .filter(({ text }) => text.trim());
  const options = present(row.take('options')).flatMap(entriesOf);
  row.take('id');
  // The form shows this, with checkboxes.
  row.take('multiple', (value) => typeof value === 'boolean');
  row.take('blocks', isBlank);
  row.take('carriedFrom', isBlank);
  return {
    id: source.id,
    path: entry.path,
    isOpen: source.status === 'open',
    blocksApproval: blocksApproval(source),
    kind: required('kind'),
    status: required('status'),
    statement: required('statement'),
    earlierAnswer: earlier[0],
    holdsUp: takeText(row, 'blocks', isOneLine),
    classification: takeText(row.open('approvalContext'), 'classification', isOneLine),
    blocks: [
      ...facts('stack', [
        ...takeLeaves(row, 'expectedForm', 'evidenceRefs').map(factOf),
        ...earlier.map((answer) => fact(fieldNames.userInput, answer)),
        ...takeLeaves(row, 'disposition').map(factOf),
        ...present(takeText(row, 'carriedFrom')).map((path) =>
          fact(fieldNames.carriedFrom, { ...path, rowId: source.id }),
        ),
        ...takeLeaves(row.open('resolution'), 'checkRefs').map(factOf),
      ]),
      ...compactBlocks(row.rest()),
    ],
    options: (source.options ?? []).flatMap((option, index) =>
      present(options[index]).map((field) => optionOf(field, isRecommended(option))),
    ),
  };
}

export function takeQuestions(root: Fields, record: ReportRecord): Question[] {
  const entries = present(root.take('clarificationItems')).flatMap(entriesOf);
  return questionsOf(record).flatMap((source, index) =>
    present(entries[index]).map((entry) => questionOf(entry, source)),
  );
}
