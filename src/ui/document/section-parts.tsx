import type { ReactNode } from 'react';
import { type Block, contentsOf, type Section } from '../../core/outline/block.js';
import { Blocks, Frame, levelInside } from './blocks/block.js';
import { Count } from './blocks/card.js';
import { Field } from './field.js';
import { longFieldPart } from '../markdown/long-field.js';
import { type Part, PartsSlot } from './part.js';
import { Words } from './words.js';

/** In characters of HTML, roughly: what renders in a few milliseconds. */
const PART_WEIGHT = 20_000;
const BLOCK_WEIGHT = 70;
/** A longer table is set as several, since a browser can skip laying out a table but not its rows. */
const TABLE_ROWS = 40;

/** Counts no further than past `limit`, so weighing each level of a deep block stays cheap. */
function weightOf(blocks: Block[], limit = PART_WEIGHT): number {
  let weight = 0;
  for (const block of blocks) {
    if (weight > limit) break;
    weight +=
      BLOCK_WEIGHT +
      (block.kind === 'text' ? block.text.length : weightOf(contentsOf(block), limit - weight));
  }
  return weight;
}

/** Skipping needs a guessed height, so it is only for what shows about a screen of text while its folds are closed. */
function isWorthSkipping(blocks: Block[]): boolean {
  let weight = 0;
  const outweighs = (block: Block): boolean => {
    weight += BLOCK_WEIGHT + (block.kind === 'text' ? block.text.length : 0);
    return (
      weight > PART_WEIGHT / 3 || (!('folded' in block && block.folded) && contentsOf(block).some(outweighs))
    );
  };
  return blocks.some(outweighs);
}

function* heavyParts(block: Block, level: number): Iterable<Part> {
  if (block.kind === 'table' && block.rows.length > TABLE_ROWS) {
    for (let from = 0; from < block.rows.length; from += TABLE_ROWS) {
      const slice = { ...block, rows: block.rows.slice(from, from + TABLE_ROWS) };
      yield {
        element: (
          <div className="slice">
            <Blocks blocks={[slice]} level={level} />
          </div>
        ),
      };
    }
  } else if (block.kind === 'text' && block.form === 'prose') {
    yield longFieldPart(block, level - 1, (body) => <Field text={block} under={level - 1} body={body} />);
  } else if ('children' in block) {
    yield {
      element: (
        <Frame block={block} level={level}>
          <PartsSlot />
        </Frame>
      ),
      children: () =>
        partsOf(
          block.children,
          levelInside(block, level),
          block.kind === 'cards' && block.layout !== 'columns',
        ),
    };
  } else {
    yield { element: <Blocks blocks={[block]} level={level} /> };
  }
}

/** Light blocks share a part, and a heavy one is opened up. With `sliced`, a part off the screen is not laid out. */
function* partsOf(blocks: Block[], level: number, sliced = false): Iterable<Part> {
  let batch: Block[] = [];
  let batchWeight = 0;
  function* flush(): Iterable<Part> {
    const element = <Blocks blocks={batch} level={level} />;
    if (batch.length > 0)
      yield { element: sliced && isWorthSkipping(batch) ? <div className="slice">{element}</div> : element };
    [batch, batchWeight] = [[], 0];
  }
  for (const block of blocks) {
    const weight = weightOf([block]);
    if (batchWeight + weight > PART_WEIGHT) yield* flush();
    if (weight > PART_WEIGHT) {
      yield* heavyParts(block, level);
    } else {
      batch.push(block);
      batchWeight += weight;
    }
  }
  yield* flush();
}

function SectionFrame({
  section,
  large,
  children,
}: {
  section: Section;
  large: boolean;
  children: ReactNode;
}): ReactNode {
  const { folded } = section;
  const heading = (
    <h2>
      <Words label={section.title} />
    </h2>
  );
  return (
    <section
      id={section.id}
      className={large && !folded ? 'report-section large' : `report-section${folded ? ' folded' : ''}`}
    >
      {folded ? (
        <details className="fold">
          <summary>
            {heading} <Count folded={folded} />
          </summary>
          {children}
        </details>
      ) : (
        <>
          {heading}
          {children}
        </>
      )}
    </section>
  );
}

export function sectionPart(section: Section): Part {
  const weight = weightOf(section.blocks);
  const frame = (inside: ReactNode) => (
    <SectionFrame section={section} large={isWorthSkipping(section.blocks)}>
      {inside}
    </SectionFrame>
  );
  if (weight <= PART_WEIGHT) return { element: frame(<Blocks blocks={section.blocks} level={3} />) };
  return { element: frame(<PartsSlot />), children: () => partsOf(section.blocks, 3) };
}
