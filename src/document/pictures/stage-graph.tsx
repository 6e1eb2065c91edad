import type { ReactNode } from 'react';
import { countLabels, documentLabels } from '../../labels/document.js';
import type { StageGraph } from '../../outline/pictures/stage-graph.js';
import { Excerpt } from '../field.js';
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
      {named && (
        <small>
          <Words label={documentLabels.after} /> {named}{' '}
        </small>
      )}
      {title && (
        <span className="stage-title">
          <Excerpt text={title} />
        </span>
      )}
    </a>
  );
}

export function StageGraphPicture({ graph: { waves, tangled } }: { graph: StageGraph }): ReactNode {
  const { columns, lines, bands, edges } = layOutStages(tangled.length > 0 ? [...waves, tangled] : waves);
  return (
    <figure className={`stage-graph across-${columns}`}>
      {waves.length > 0 && (
        <figcaption>
          <Words label={countLabels.waves(waves.flat().length, waves.length)} />
        </figcaption>
      )}
      <div className="waves">
        <svg viewBox={`0 0 ${columns * CELL} ${lines * CELL}`} preserveAspectRatio="none" aria-hidden>
          <path d={edges} />
        </svg>
        {bands.map((band, index) => (
          <div key={index} className="wave">
            <p>
              <b>
                <Words label={index < waves.length ? countLabels.wave(index + 1) : documentLabels.tangled} />
              </b>{' '}
              {index < waves.length && band.length > 1 && <Words label={countLabels.parallel(band.length)} />}
            </p>
            {band.map((stage) => (
              <StageBox key={stage.node.stage} stage={stage} />
            ))}
          </div>
        ))}
      </div>
    </figure>
  );
}
