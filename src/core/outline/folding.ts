// What the page folds when it opens.
import { documentLabels } from '../labels/document.js';
import { fieldNames } from '../labels/field-names.js';
import type { Label } from '../labels/label.js';
import {
  type Block,
  type Card,
  type Cards,
  contentsOf,
  type Group,
  present,
  type Section,
  type Table,
  type Text,
} from './block.js';
import { tokenWords } from './people-words.js';
import { toneOf } from './tone.js';

/** A fold takes a line itself, so a shorter run would gain little. */
const LONG_RUN = 3;

/** Lists that a reader looks things up in, mostly through an id's preview. */
const REFERENCE_LISTS: ReadonlySet<Label> = new Set([
  fieldNames.primary,
  fieldNames.secondary,
  fieldNames.consensus,
  fieldNames.fileStructure,
]);

/** Sections that support a decision but seldom change it. */
const SUPPORTING_SECTIONS: ReadonlySet<Label> = new Set([
  fieldNames.validationChecks,
  fieldNames.supersessionLedger,
  fieldNames.designPreparation,
  fieldNames.changedFiles,
  fieldNames.followUpTasks,
]);

const STATUS_PATH = /\.(?:status|result|outcome|verdict|stance)$/;
const WARNING_PATH = /risk|deviation|blocker|warning|failure|dissent|disagree/i;

/** A status that is not known to be good counts as trouble, so that an unfamiliar word is never hidden. */
function isTrouble({ path, text, form }: Text): boolean {
  if (text === '') return false;
  if (WARNING_PATH.test(path)) return true;
  if (STATUS_PATH.test(path)) return toneOf(text) !== 'good';
  return form === 'token' && (['warn', 'bad'].includes(toneOf(text)) || path.endsWith('.severity'));
}

/** Whether a block holds a disagreement, a risk or a failure. Those are never folded. */
function holdsTrouble(block: Block): boolean {
  return block.kind === 'text' ? isTrouble(block) : contentsOf(block).some(holdsTrouble);
}

/** In the bookkeeping, only a worker that ended badly is worth the reader's attention. */
function holdsFailure(block: Block): boolean {
  if (block.kind !== 'text') return contentsOf(block).some(holdsFailure);
  return block.path.startsWith('executionStatus') && toneOf(block.text) === 'bad';
}

type Run = Table | Cards;

const isRun = (block: Block | undefined): block is Run => block?.kind === 'table' || block?.kind === 'cards';
const lengthOf = (run: Run): number => (run.kind === 'table' ? run.rows : run.children).length;

/** The rows that hold trouble, and the others. */
function splitRun(run: Run): [Run, Run] {
  if (run.kind === 'cards') {
    const troubled = new Set(run.children.filter(holdsTrouble));
    const others = run.children.filter((card) => !troubled.has(card));
    return [
      { ...run, children: [...troubled] },
      { ...run, children: others },
    ];
  }
  const troubled = new Set(run.rows.filter(({ cells }) => present(...cells).some(holdsTrouble)));
  return [
    { ...run, rows: [...troubled] },
    { ...run, rows: run.rows.filter((row) => !troubled.has(row)) },
  ];
}

const foldOf = (title: Label, run: Run): Group => ({
  kind: 'group',
  title,
  children: [run],
  folded: { count: lengthOf(run) },
});

/** The troubled rows stay in view, and a long run of the others folds under them. */
function withQuietRowsFolded(run: Run, title: Label): Block[] {
  const [troubled, quiet] = splitRun(run);
  if (lengthOf(quiet) < (lengthOf(troubled) > 0 ? LONG_RUN - 1 : LONG_RUN)) return [run];
  return [...(lengthOf(troubled) > 0 ? [troubled] : []), foldOf(title, quiet)];
}

function foldStage(card: Card): Card {
  if (!(card.title ?? card.stage) || holdsTrouble(card)) return card;
  const steps = card.children.find(isRun);
  return { ...card, folded: { count: steps && lengthOf(steps) } };
}

function foldGroup(group: Group): Group {
  const [run, ...others] = group.children;
  if (!REFERENCE_LISTS.has(group.title) || !isRun(run) || others.length > 0)
    return { ...group, children: foldBlocks(group.children) };
  // Secondary evidence must not stand open under folded primary evidence.
  const isLong = lengthOf(run) >= LONG_RUN || group.title === fieldNames.secondary;
  if (isLong && !holdsTrouble(run)) return foldOf(group.title, run);
  return { ...group, children: withQuietRowsFolded(run, documentLabels.otherRows) };
}

/** Under a tally, the fold is named for the status that all its rows share. */
function titleUnder(figure: Block | undefined): Label | undefined {
  if (figure?.kind !== 'figure' || figure.picture.kind !== 'tally') return undefined;
  const [good, ...more] = figure.picture.shares.filter(({ tone }) => tone === 'good');
  const isComplete =
    figure.picture.shares.reduce((sum, { count }) => sum + count, 0) === figure.picture.total;
  return good && isComplete && more.length === 0 ? tokenWords(good.token) : documentLabels.otherRows;
}

function foldBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block, index): Block | Block[] => {
    if (block.kind === 'group') return foldGroup(block);
    if (block.kind === 'cards' && block.layout === 'panels')
      return block.children.length > 1 ? { ...block, children: block.children.map(foldStage) } : block;
    if (block.kind === 'cards' && block.layout === 'plain') {
      const children = block.children.map((card) => ({ ...card, children: foldBlocks(card.children) }));
      return { ...block, children };
    }
    const title = titleUnder(blocks[index - 1]);
    return title && isRun(block) ? withQuietRowsFolded(block, title) : block;
  });
}

/** Options are compared by their summary, trade-offs and gaps. A long run of other fields folds under those. */
export function foldedDetails(blocks: Block[]): Block[] {
  if (blocks.flatMap(contentsOf).length < LONG_RUN || blocks.some(holdsTrouble)) return blocks;
  return [{ kind: 'group', title: documentLabels.details, children: blocks, folded: {} }];
}

/** The section as the page first shows it. The Markdown copy keeps the rows in the report's order instead. */
export function foldSection(section: Section): Section {
  const { title, blocks, place } = section;
  if (place === 'appendix') return blocks.some(holdsFailure) ? section : { ...section, folded: {} };
  const [run] = blocks;
  const count = isRun(run) ? lengthOf(run) : undefined;
  if (SUPPORTING_SECTIONS.has(title) && count !== 1 && !blocks.some(holdsTrouble))
    return { ...section, folded: { count } };
  return { ...section, blocks: foldBlocks(blocks) };
}
