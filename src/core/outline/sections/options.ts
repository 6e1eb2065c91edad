// Directions and legacy candidates: the things that a reader compares side by side.
import { documentLabels } from '../../labels/document.js';
import type { Label } from '../../labels/label.js';
import { type Block, type Card, facts, present } from '../block.js';
import { entriesOf, type Field, Fields, isObjectList } from '../fields.js';
import { foldedDetails } from '../folding.js';
import { compactBlocks, factOf, isLeaf } from '../generic.js';
import { answerOf, isFilled, takeText } from '../text.js';

function optionCard(entry: Field, marks: Label[]): Card {
  const option = new Fields(entry);
  const factsFrom = (layout: 'line' | 'stack', from: Fields, ...keys: string[]): Block[] =>
    facts(layout, present(...keys.map((key) => from.take(key, isLeaf))).map(factOf));
  const coverage = option.open('coverageSummary');
  const row = option.takeRow();
  const [title] = present(option.take('name', (value) => typeof value === 'string')).map(answerOf);
  const children = [
    ...factsFrom('stack', coverage, 'coveragePercent'),
    ...factsFrom('line', coverage, 'covered', 'total'),
    ...factsFrom('line', option, 'effort', 'risk'),
    ...present(takeText(option, 'summary', isFilled)),
    ...factsFrom('stack', option.open('tradeoffs'), 'pros', 'cons'),
    ...factsFrom('stack', coverage, 'gaps'),
    ...foldedDetails(compactBlocks(option.rest())),
  ];
  return { kind: 'card', row, title, badges: [], marks, children };
}

export function takeDirections(selection: Fields): Card[] {
  const isNamedBy = (key: string, entry: Field): boolean =>
    selection.peek(key).value === new Fields(entry).peek('id').value;
  return present(selection.take('rankedOptions', isObjectList))
    .flatMap(entriesOf)
    .map((entry) =>
      optionCard(entry, [
        ...(isNamedBy('recommendedOptionId', entry) ? [documentLabels.recommended] : []),
        ...(isNamedBy('preselectedOptionId', entry) ? [documentLabels.preselected] : []),
      ]),
    );
}

export function optionColumns(children: Card[]): Block[] {
  return children.length > 0 ? [{ kind: 'cards', layout: 'columns', children }] : [];
}

export function takeCandidates(plan: Fields): Card[] {
  const recommended = new Fields(plan.peek('recommendedOption')).peek('name').value;
  return present(plan.take('optionCandidates', isObjectList))
    .flatMap(entriesOf)
    .map((entry) => {
      const name = new Fields(entry).peek('name').value;
      return optionCard(
        entry,
        name !== undefined && name === recommended ? [documentLabels.recommended] : [],
      );
    });
}
