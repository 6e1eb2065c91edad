import { quoteValue } from '../../json/issue.js';
import { draftLabels } from '../../labels/drafts.js';
import { decisionLabels } from '../../labels/forms.js';
import { asInline, asQuoted } from '../../sidecar/text.js';
import type { DirectionModel, ResponseModel } from '../model.js';
import { decisionBasics, type DecisionKind } from './kind.js';
import { NO_VERDICT } from './verdict.js';

type DirectionFields = {
  direction: { id: string; name: string };
  /** The direction that was confirmed, so that no merge of two tabs can confirm another. */
  confirmedId: string;
  selectionNote: string;
  constraints: string;
};

const directionsOf = ({ decision }: ResponseModel): DirectionModel['options'] =>
  decision?.key === 'directionSelection' ? decision.options : [];

export function isConfirmed({ direction, confirmedId }: Partial<DirectionFields>): boolean {
  return direction !== undefined && direction.id === confirmedId;
}

export const directionKind: DecisionKind<'directionSelection', DirectionFields> = {
  ...decisionBasics,
  fields: { direction: 'choice', confirmedId: 'choice', selectionNote: 'text', constraints: 'text' },
  notesField: 'selectionNote',

  describe: (fields) => [
    [
      isConfirmed(fields) ? decisionLabels.confirmed : draftLabels.picked,
      fields.direction && `${fields.direction.id} ${fields.direction.name}`,
    ],
    [decisionLabels.selectionNote, fields.selectionNote],
    [decisionLabels.constraints, fields.constraints],
  ],
  refit(model, _, fields) {
    const { direction } = fields;
    const isOffered = directionsOf(model).some(
      ({ id, name }) => id === direction?.id && asInline(name) === asInline(direction.name),
    );
    return isOffered ? fields : { ...fields, direction: null, confirmedId: null };
  },
  setControl(model, _, __, { control, value, isOn }) {
    if (control === 'confirmed') return { confirmedId: isOn ? value : null };
    if (control !== 'optionId') return undefined;
    return { direction: directionsOf(model).find(({ id }) => id === value) ?? null, confirmedId: null };
  },

  toGiven: (fields) => ({
    optionId: fields.direction?.id,
    confirmed: isConfirmed(fields),
    selectionNote: fields.selectionNote,
    constraints: fields.constraints,
  }),
  fromBlock: ({ optionId: id, optionName: name, selectionNote, constraints }) => ({
    direction: { id, name },
    confirmedId: id,
    selectionNote,
    constraints,
  }),

  validate(given, { options }, reportProblem) {
    const texts = { selectionNote: asQuoted(given.selectionNote), constraints: asQuoted(given.constraints) };
    if (!given.optionId) {
      const isBegun = given.confirmed || given.optionName || texts.selectionNote || texts.constraints;
      return isBegun ? reportProblem('no-direction', 'optionId', NO_VERDICT) : undefined;
    }

    const option = options.find(({ id }) => id === given.optionId);
    if (!option) {
      const ids = options.map(({ id }) => id).join(', ');
      return reportProblem(
        'invalid',
        'optionId',
        `must be one of ${ids}, but is ${quoteValue(given.optionId)}`,
      );
    }
    const optionName = asInline(option.name);
    if (given.optionName !== undefined && asInline(given.optionName) !== optionName) {
      const reason = `is ${quoteValue(given.optionName)}, but ${option.id} is ${quoteValue(optionName)}`;
      return reportProblem('invalid', 'optionName', reason);
    }
    if (!given.confirmed)
      return reportProblem('unconfirmed', 'confirmed', `${option.id} is picked, but not confirmed`);
    return { status: 'selected', optionId: option.id, optionName, confirmed: true, ...texts };
  },
};
