// The title and the body of a Markdown plan, as parts that are parsed only when the page comes to them.
import type { ReactNode } from 'react';
import { removedFileId } from '../../core/changes/compare.js';
import { piecesOf, type Piece } from '../../core/markdown/pieces.js';
import type { LineRange, MarkdownBlock, MarkdownFile, MarkdownPlan } from '../../core/markdown/plan.js';
import { changesStep, removedRuns } from '../changes/mark-blocks.js';
import { removedParts } from '../changes/removed-parts.js';
import { FIRST_SCREEN, PartsSlot, type Part } from '../document/part.js';
import { useView, type View } from '../document/view.js';
import { placesStep } from './file-places.js';
import { fileId, fileScope } from './file-scope.js';
import { FrontMatter } from './front-matter.js';
import { renderPiece } from './render-piece.js';
import type { TextScope } from './scope.js';

/** The weight of source that fills a tall window. */
const FIRST_SCREEN_WEIGHT = 5000;

/** The first heading is shown as the page's title, unless it is a lesser one that other text comes before. */
function titleBlock({ files: [file] }: MarkdownPlan): MarkdownBlock | undefined {
  const heading = file?.headings[0];
  const block = file?.blocks.find(({ kind, line }) => kind === 'heading' && line === heading?.line);
  return heading?.text && (heading.depth === 1 || block === file?.blocks[0]) ? block : undefined;
}

/** Longer front matter would push all else off the first screen, so it opens the body instead. */
const hasFactsUnderTitle = ({ frontMatter }: MarkdownFile): boolean => (frontMatter?.endLine ?? 0) <= 12;

/** A run of more lines than this is not put inside a piece, whose time it would double. */
const isLong = ({ line, endLine }: LineRange): boolean => endLine - line > 150;

function scopeOf(view: View, plan: MarkdownPlan, file: MarkdownFile): TextScope {
  const titleLine = file === plan.files[0] ? titleBlock(plan)?.line : undefined;
  const scope = fileScope(plan, file, view.labels.reading);
  const compared = view.changes?.files.get(file.name);
  const marks = compared
    ? [
        changesStep(
          compared,
          scope,
          removedRuns(compared.changes).filter((run) => !isLong(run)),
        ),
      ]
    : [];
  return { ...scope, steps: [...marks, placesStep(file, titleLine)] };
}

function PieceView({ piece, scope }: { piece: Piece; scope: TextScope }): ReactNode {
  return renderPiece(piece, scope);
}

/** The page's only `h1`, and the first file's front matter. */
export function MarkdownTitle(): ReactNode {
  const view = useView();
  const plan = view.report.markdown;
  const file = plan?.files[0];
  if (!plan || !file) return null;
  const block = titleBlock(plan);
  const [piece] = block ? piecesOf(file.text.split('\n', block.endLine), [block]) : [];
  return (
    <div className="prose plan-title" data-file={file.name}>
      {piece ? (
        <PieceView piece={piece} scope={scopeOf(view, plan, file)} />
      ) : (
        <h1 dir="auto" data-chrome="">
          {plan.title}
        </h1>
      )}
      {hasFactsUnderTitle(file) && <FrontMatter file={file} />}
    </div>
  );
}

function* bodyOf(view: View, plan: MarkdownPlan, file: MarkdownFile): Iterable<Part> {
  const isFirst = file === plan.files[0];
  const title = isFirst ? titleBlock(plan) : undefined;
  const scope = scopeOf(view, plan, file);
  const lines = file.text.split('\n');
  const compared = view.changes?.files.get(file.name);
  if (!isFirst || !hasFactsUnderTitle(file)) yield { element: <FrontMatter file={file} /> };

  // No piece may span the title, which is shown elsewhere, or the place of a long removed run.
  const removed = removedRuns(compared?.changes ?? []).filter(isLong);
  const cuts = [
    ...(title ? [{ after: title.line }] : []),
    ...removed.map((run) => ({ after: run.previous?.line ?? 0, run })),
  ];
  let from = 0;
  for (const cut of [...cuts.sort((one, other) => one.after - other.after), { after: Infinity }]) {
    const blocks = file.blocks.filter(
      (block) => block.line > from && block.line <= cut.after && block !== title,
    );
    for (const piece of piecesOf(lines, blocks, isFirst ? FIRST_SCREEN_WEIGHT : undefined)) {
      yield {
        element: (
          <div className="slice">
            <PieceView piece={piece} scope={scope} />
            {'\n'}
          </div>
        ),
      };
      if (piece.line > (title?.line ?? 0)) yield FIRST_SCREEN;
    }
    if (compared && 'run' in cut) yield* removedParts(compared.previous, cut.run as LineRange, scope);
    from = cut.after;
  }
}

function FileFrame({
  id,
  name,
  isNamed,
  isRemoved,
}: {
  id: string;
  name: string;
  isNamed: boolean;
  isRemoved?: boolean;
}): ReactNode {
  return (
    <section id={id} className="prose markdown-file" data-file={isRemoved ? undefined : name}>
      {isNamed && (
        <p className="file-name" data-chrome="">
          {isRemoved ? <del>{name}</del> : name}
        </p>
      )}
      <PartsSlot />
    </section>
  );
}

/** One part for each file of the review, and for each that has left it since the previous round. */
export function* markdownSections(view: View): Iterable<Part> {
  const plan = view.report.markdown;
  if (!plan) return;
  for (const file of plan.files) {
    const element = <FileFrame id={fileId(plan, file)} name={file.name} isNamed={plan.files.length > 1} />;
    yield { element, children: () => bodyOf(view, plan, file) };
  }
  for (const [index, file] of view.changes?.removedFiles.entries() ?? []) {
    const lines = file.text.split('\n');
    const scope = fileScope(plan, file, view.labels.reading);
    yield {
      element: <FileFrame id={removedFileId(index)} name={file.name} isNamed isRemoved />,
      children: () => removedParts({ lines, blocks: file.blocks }, { line: 1, endLine: lines.length }, scope),
    };
  }
}
