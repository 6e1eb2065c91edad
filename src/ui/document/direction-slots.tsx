import type { ReactNode } from 'react';
import { AmongRemoved, changeAttributes } from '../changes/record-marks.js';
import { Blocks } from './blocks/block.js';
import { Marks } from './blocks/card.js';
import { CitedBy } from './blocks/cited-by.js';
import { Field } from './field.js';
import type { View } from './view.js';

export interface DirectionSlot {
  id: string;
  /** Phrasing content. */
  name: ReactNode;
  details: ReactNode;
}

/** Each ranked direction in full, for the widget that lays them side by side. */
export function directionSlots(view: View): DirectionSlot[] {
  return view.outline.directions.map((card) => {
    const { row, title, marks, children } = card;
    return {
      id: row?.id ?? '',
      name: title && <Field as="span" text={title} />,
      details: (
        <AmongRemoved of={card}>
          <div className="direction-details" {...changeAttributes(view, card)}>
            <p className="badges">
              <b className="row-id">{row?.id}</b> <Marks marks={marks} />
            </p>
            <Blocks blocks={children} level={3} />
            <CitedBy id={row?.id} />
          </div>
        </AmongRemoved>
      ),
    };
  });
}
