// The title and the body of a Markdown plan, as parts that are parsed only when the page comes to them.
import { Fragment, type ReactNode } from 'react';
import { piecesOf, type Piece } from '../../core/markdown/pieces.js';
import type { MarkdownBlock, MarkdownFile, MarkdownPlan } from '../../core/markdown/plan.js';
import { FIRST_SCREEN, PartsSlot, type Part } from '../document/part.js';
import { useView, type View } from '../document/view.js';
import { placesStep } from './file-places.js';
import { fileId, fileScope } from './file-scope.js';
import { linkedText } from './linked-text.js';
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

function scopeOf(view: View, plan: MarkdownPlan, file: MarkdownFile): TextScope {
  const titleLine = file === plan.files[0] ? titleBlock(plan)?.line : undefined;
  return { ...fileScope(plan, file, view.labels.reading), steps: [placesStep(file, titleLine)] };
}

function PieceView({ piece, scope }: { piece: Piece; scope: TextScope }): ReactNode {
  return renderPiece(piece, scope);
}

/** The page's only `h1`. */
export function MarkdownTitle(): ReactNode {
  const view = useView();
  const plan = view.report.markdown;
  const [file, block] = [plan?.files[0], plan && titleBlock(plan)];
  if (!plan || !file || !block) return <h1 dir="auto">{plan?.title}</h1>;
  const [piece] = piecesOf(file.text.split('\n', block.endLine), [block]);
  return (
    <div className="prose plan-title" data-file={file.name}>
      {piece && <PieceView piece={piece} scope={scopeOf(view, plan, file)} />}
    </div>
  );
}

function FrontMatter({ line, endLine, facts }: NonNullable<MarkdownFile['frontMatter']>): ReactNode {
  return (
    <dl className="front-matter" data-line={line} data-end-line={endLine}>
      {facts.map(({ key, value }, index) => (
        <Fragment key={index}>
          <dt>{`${key}\n`}</dt>
          <dd dir="auto">
            {linkedText(value, undefined)}
            {'\n'}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function* bodyOf(view: View, plan: MarkdownPlan, file: MarkdownFile): Iterable<Part> {
  const isFirst = file === plan.files[0];
  const title = isFirst ? titleBlock(plan) : undefined;
  const scope = scopeOf(view, plan, file);
  const lines = file.text.split('\n');
  if (file.frontMatter) yield { element: <FrontMatter {...file.frontMatter} /> };
  // No piece may span the title, which is shown elsewhere.
  const at = title ? file.blocks.indexOf(title) : -1;
  const runs = [file.blocks.slice(0, Math.max(0, at)), file.blocks.slice(at + 1)];
  for (const blocks of runs) {
    for (const piece of piecesOf(lines, blocks, isFirst ? FIRST_SCREEN_WEIGHT : undefined)) {
      yield {
        element: (
          <div className="slice">
            <PieceView piece={piece} scope={scope} />
            {'\n'}
          </div>
        ),
      };
      if (blocks === runs[1]) yield FIRST_SCREEN;
    }
  }
}

/** One part for each file of the review. */
export function* markdownSections(view: View): Iterable<Part> {
  const plan = view.report.markdown;
  for (const file of plan?.files ?? []) {
    if (!plan) return;
    const element = (
      <section id={fileId(plan, file)} className="prose markdown-file" data-file={file.name}>
        {plan.files.length > 1 && (
          <p className="file-name" data-chrome="">
            {file.name}
          </p>
        )}
        <PartsSlot />
      </section>
    );
    yield { element, children: () => bodyOf(view, plan, file) };
  }
}
