import type { ReactNode } from 'react';
import type { Picture } from '../../../core/outline/block.js';
import { AgreementPicture } from './agreement.js';
import { StageGraphPicture } from './stage-graph.js';
import { TallyPicture } from './tally.js';

export function PictureView({ picture }: { picture: Picture }): ReactNode {
  if (picture.kind === 'stages') return <StageGraphPicture graph={picture} />;
  return picture.kind === 'tally' ? (
    <TallyPicture tally={picture} />
  ) : (
    <AgreementPicture agreement={picture} />
  );
}
