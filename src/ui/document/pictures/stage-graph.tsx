import type { ReactNode } from 'react';
import { countLabels, documentLabels } from '../../../core/labels/document.js';
import type { StageGraph } from '../../../core/outline/block.js';
import { bandsOf, captionOf } from '../../../core/outline/pictures/stage-graph.js';
import { Excerpt } from '../excerpt.js';
import { stageId } from '../links.js';
import { Words } from '../words.js';
import { CELL, layOutStages, type PlacedStage } from './stage-layout.js';

const MOST_NAMED = 8;

function StageBox({ stage: { node, column } }: { stage: PlacedStage }): ReactNode {
  const { stage, title, dependsOn } = node;
  const named = dependsOn.slice(0, MOST_NAMED).join(', ') + (dependsOn.length > MOST_NAMED ? ', …' : '');
  return (
    <a className={`column-${column + 1}`} href={`#${stageId(stage)}`}>
      <b>{stage}</b>{' '}
      {title && (
        <span className="stage-title">
          <Excerpt text={title} />
        </span>
      )}{' '}
      {named && (
        <small>
          <Words label={documentLabels.after} /> {named}
        </small>
      )}
    </a>
  );
}

export function StageGraphPicture({ graph }: { graph: StageGraph }): ReactNode {
  const { waves } = graph;
  const named = bandsOf(graph);
  const { columns, lines, bands, edges } = layOutStages(named.map(({ nodes }) => nodes));
  return (
    <figure className={`stage-graph across-${columns}`} data-chrome="">
      <figcaption>
        <Words label={captionOf(graph)} />
      </figcaption>
      <div className="waves">
        <svg viewBox={`0 0 ${columns * CELL} ${lines * CELL}`} preserveAspectRatio="none" aria-hidden>
          <path d={edges} />
        </svg>
        {named.map(({ name, nodes }, index) => (
          <div key={index} className="wave">
            <p>
              <b>
                <Words label={name} />
              </b>{' '}
              {index < waves.length && nodes.length > 1 && (
                <Words label={countLabels.parallel(nodes.length)} />
              )}
            </p>
            {bands[index]?.map((stage) => (
              <StageBox key={stage.node.stage} stage={stage} />
            ))}
          </div>
        ))}
      </div>
    </figure>
  );
}
