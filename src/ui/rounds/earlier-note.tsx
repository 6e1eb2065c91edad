import type { ReactNode } from 'react';
import { noteKindLabels, noteLabels } from '../../core/labels/notes.js';
import { passageStateLabels, roundLabels } from '../../core/labels/rounds.js';
import { nameOfPlace } from '../../core/notes/passage.js';
import type { EarlierNote } from '../../core/rounds/last-round.js';
import type { Wording } from '../../core/rounds/passage-fate.js';
import type { Repeatable } from '../../core/rounds/repeated-note.js';
import { WordDiff } from '../changes/word-diff.js';
import { Words } from '../document/words.js';
import { Said } from './earlier-answers.js';

interface Props {
  earlier: EarlierNote;
  /** The last round's number. */
  seq: string;
  takesNotes: boolean;
  isSameRound: boolean;
}

/** A longer block is one click away, and would only be unchanged text to read. */
const MOST_CONTEXT = 400;

/** What differs. A few unchanged words are shown in their sentence, which the quote alone may not bring to mind. */
function wordingsOf({ note: { quote }, fate }: EarlierNote): Wording[] {
  const { state, differences = [], context = '' } = fate ?? {};
  const helps = state === 'unchanged' && context.length > 2 * quote.length && context.length <= MOST_CONTEXT;
  return helps ? [{ before: context, after: context }] : differences;
}

/** One note of the last round: what it said, its passage before and after, and the agent's reply. */
export function EarlierNoteEntry({ earlier, seq, takesNotes, isSameRound }: Props): ReactNode {
  const { note, fate, reply } = earlier;
  const wordings = wordingsOf(earlier);
  const { number, kind, quote, text, heading, file } = note;
  const repeatable: Repeatable = { name: `${seq}/${number}`, note, now: fate?.now };
  return (
    <div
      className="entry"
      id={`changes.note-${number}`}
      data-kind={kind}
      data-note-heading={`Last round, note ${number}`}
      data-earlier-note={JSON.stringify(repeatable)}
    >
      <p className="entry-head" data-chrome="">
        {fate && (
          <span className={fate.state === 'unchanged' ? 'token warn' : 'token'}>
            <Words label={passageStateLabels[fate.state]} />
          </span>
        )}
        <span className="note-kind">
          {`${number}. `}
          <Words label={noteKindLabels[kind]} />
        </span>
        <span className="note-place">{[nameOfPlace(note), file && heading].filter(Boolean).join(' · ')}</span>
        {takesNotes && (
          <span className="entry-actions">
            {fate?.now && (
              <button type="button" className="quiet" name="show">
                <Words label={noteLabels.show} />
              </button>
            )}
            {!isSameRound && (
              <button type="button" className="quiet" name="repeat" value={repeatable.name}>
                <Words label={noteLabels.repeat} />
              </button>
            )}
          </span>
        )}
      </p>
      <blockquote className="note-quote" dir="auto">
        {quote}
      </blockquote>
      {text && <Said label={kind === 'replace' ? noteLabels.replaceWith : roundLabels.youWrote}>{text}</Said>}
      {reply !== undefined && <Said label={roundLabels.reply}>{reply}</Said>}
      {reply === undefined && kind === 'question' && (
        <p className="hint" data-chrome="">
          <Words label={roundLabels.noReply} />
        </p>
      )}
      {wordings.length > 0 && (
        <div className="differences">
          {wordings.map(({ name, before, after }, index) => (
            <div key={index}>
              {name && (
                <p className="note-place" data-chrome="">
                  {name}
                </p>
              )}
              <WordDiff before={before} after={after} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
