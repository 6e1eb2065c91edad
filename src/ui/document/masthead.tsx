import type { ReactNode } from 'react';
import { documentLabels } from '../../core/labels/document.js';
import { fieldNames } from '../../core/labels/field-names.js';
import { nextPhaseLabels } from '../../core/labels/phases.js';
import { phaseTitle } from '../../core/outline/masthead.js';
import { toneOf } from '../../core/outline/tone.js';
import { Blocks } from './blocks/block.js';
import { Value } from './blocks/value.js';
import { Field } from './field.js';
import { VERDICT_ID } from './links.js';
import { linkedText } from '../markdown/linked-text.js';
import { Phases } from './pictures/phases.js';
import { useView } from './view.js';
import { Words } from './words.js';

export function Masthead(): ReactNode {
  const { outline, links } = useView();
  const { title, taskType, facts, verdict, next } = outline.masthead;
  return (
    <div className="masthead">
      {'kind' in title ? (
        <Field as="h1" text={title} />
      ) : (
        <h1>
          <Words label={title} />
        </h1>
      )}
      <Blocks blocks={facts} level={2} />
      <div className="outcome" id={VERDICT_ID}>
        {(verdict.token ?? verdict.blocks.length > 0) && (
          <div className="verdict">
            <p className="eyebrow">
              <Words label={fieldNames.verdictToken} /> {verdict.token && <Value text={verdict.token} />}
            </p>
            <Blocks blocks={verdict.blocks} level={2} />
          </div>
        )}
        <div className="next-phase">
          <p className="eyebrow">
            <Words label={documentLabels.nextPhase} />{' '}
            <span className={`token ${toneOf(next.status)}`}>
              <Words label={next.phase ? phaseTitle(next.phase) : nextPhaseLabels[next.status]} />
              {next.phase && next.phase !== phaseTitle(next.phase).en.toLowerCase() && (
                <>
                  {' '}
                  <small>{next.phase}</small>
                </>
              )}
            </span>
          </p>
          {next.rationale && <Field under={1} text={next.rationale} />}
          {next.gate && (
            <div className="prose">
              <Words label={next.gate} show={(words) => linkedText(words, links.resolve)} />
            </div>
          )}
          <Phases current={taskType} next={next.phase} />
        </div>
      </div>
    </div>
  );
}
