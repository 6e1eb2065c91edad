// The library's events have no place for comments, empty values or closing brackets. A cursor that follows the events
// through the text finds them.
import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { lineStart, nextLineStart } from './lines.js';
import { eventsOf, type YamlFault } from './yaml-events.js';

interface Placed {
  start: number;
  end: number;
  /** Where its key or dash starts. */
  entryStart: number;
  /** In a map, its key. */
  key: string | undefined;
  /** Just after its colon or dash. */
  indicatorEnd: number;
}

export interface YamlScalar extends Placed {
  kind: 'plain' | 'quoted' | 'block';
  text: string;
}

export interface YamlCollection extends Placed {
  kind: 'map' | 'list';
  /** Written inside brackets or braces. */
  isFlow: boolean;
  items: YamlNode[];
}

export type YamlNode = YamlScalar | YamlCollection;

export const isCollection = (node: YamlNode): node is YamlCollection => 'items' in node;

export const columnOf = (source: string, at: number): number => at - lineStart(source, at);

/** `#412 must merge` is more likely text than a comment, unless it is an entry that was switched off. */
const mayBeText = (comment: string): boolean =>
  /^#+[^\s#]/.test(comment) && !/^#(?:- |[a-z]\w*:(?: |$))/.test(comment);

class TreeBuilder {
  readonly faults: YamlFault[] = [];
  private at = 0;
  /** The value that the cursor has just passed, which a line that starts with `#` may continue. */
  private last: YamlScalar | undefined;

  /** `events` are in reverse, so that each can be let go once it is read. */
  constructor(
    private readonly source: string,
    private readonly events: Event[],
  ) {}

  document(): YamlNode | undefined {
    const event = this.events.pop();
    if (event?.type === EVENT_ID.DOCUMENT && event.explicitStart) this.at = this.source.search(/^---/m) + 3;
    const root = event && this.node(this.at, undefined);
    this.skip();
    if (this.events.length > 1)
      this.faults.push({ at: this.at, reason: '"---" starts a second document; a block holds one' });
    return root;
  }

  /** Passes a comment. It is refused wherever it may be the rest of a value. */
  private comment(at: number): number {
    const { source, last } = this;
    const end = nextLineStart(source, at);
    const comment = source.slice(at, end).trimEnd();
    const isOwnLine = source.slice(lineStart(source, at), at).trim() === '';
    const continuesValue = last && columnOf(source, at) > columnOf(source, last.entryStart);
    if (!isOwnLine || continuesValue || mayBeText(comment)) {
      const reason = `YAML would drop ${JSON.stringify(comment.slice(0, 80))} as a comment; write the whole text under "|-", or put a real comment on a line of its own after "# "`;
      this.faults.push({ at, reason });
    }
    this.last = undefined;
    return end;
  }

  private skip(): void {
    for (let char; (char = this.source[this.at]) && ' \t\r\n#'.includes(char);)
      this.at = char === '#' ? this.comment(this.at) : this.at + 1;
  }

  /** Passes `sign` if it comes next. */
  private take(sign: string): boolean {
    this.skip();
    if (this.source[this.at] !== sign) return false;
    this.at++;
    this.last = undefined;
    return true;
  }

  private refuseProperty(event: ScalarEvent | MappingEvent | SequenceEvent): void {
    if (event.anchorStart < 0 && event.tagStart < 0) return;
    this.refuseSign(event.tagStart < 0 ? '"&" is an anchor' : '"!" is a tag', event.anchorEnd, event.tagEnd);
  }

  private refuseSign(form: string, ...ends: number[]): void {
    this.at = Math.max(...ends);
    const reason = `to YAML a leading ${form}; write the value out, in quotes if it is text`;
    this.faults.push({ at: this.at - 1, reason });
  }

  private node(entryStart: number, key: string | undefined): YamlNode {
    const event = this.events.pop();
    const indicatorEnd = this.at;
    if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) {
      this.refuseProperty(event);
      const [start, isFlow] = [event.start, event.style === COLLECTION_STYLE.FLOW];
      const kind = event.type === EVENT_ID.MAPPING ? 'map' : 'list';
      return this.fill({ kind, start, end: start, entryStart, key, indicatorEnd, isFlow, items: [] });
    }
    const [start, end] = [this.at, this.at];
    const scalar: YamlScalar = { kind: 'plain', start, end, entryStart, key, indicatorEnd, text: '' };
    if (event?.type === EVENT_ID.ALIAS) this.refuseSign('"*" is an alias', event.anchorEnd);
    if (event?.type === EVENT_ID.SCALAR) this.readScalar(scalar, event);
    return (this.last = scalar);
  }

  private readScalar(scalar: YamlScalar, event: ScalarEvent): void {
    this.refuseProperty(event);
    if (event.valueStart < 0) return;
    this.skip();
    const isBlock = event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK;
    const hash = isBlock ? this.source.slice(this.at, event.valueStart).indexOf('#') : -1;
    if (hash >= 0) this.comment(this.at + hash);
    if (event.style !== SCALAR_STYLE.PLAIN) scalar.kind = isBlock ? 'block' : 'quoted';
    scalar.start = this.at;
    scalar.end = this.at = event.valueEnd + (scalar.kind === 'quoted' ? 1 : 0);
    if (isBlock) this.refuseOutdent(event);
    // `fast` means one line, which was judged on the copy of the text that the events come from.
    event.fast &&= !this.source.slice(scalar.start, scalar.end).includes('\n');
    scalar.text = getScalarValue(this.source, event);
  }

  /** In the copy that the events come from, a closing bracket may have been joined to the line before. */
  private refuseOutdent({ valueStart, valueEnd, indent }: ScalarEvent): void {
    for (const { 0: lead, index } of this.source.slice(valueStart, valueEnd).matchAll(/^ *[\]}]/gm)) {
      const reason = 'this line is indented less than the text that it belongs to';
      if (lead.length <= indent) this.faults.push({ at: valueStart + index, reason });
    }
  }

  private fill(node: YamlCollection): YamlCollection {
    const [opener, closer] = node.kind === 'map' ? (['{', '}'] as const) : (['[', ']'] as const);
    // In `[key: value]` the map has no braces.
    const isEnclosed = node.isFlow && this.take(opener);
    const items: YamlNode[] = [];
    while (this.events.at(-1)?.type !== EVENT_ID.POP) {
      this.skip();
      const entryStart = this.at;
      if (node.kind === 'list' && !node.isFlow) this.take('-');
      items.push(node.kind === 'map' ? this.pair(entryStart) : this.node(entryStart, undefined));
      if (isEnclosed) this.take(',');
    }
    this.events.pop();
    // A copy has none of the spare room that pushing leaves, which would triple the size of a small collection.
    node.items = items.slice();
    node.end = isEnclosed && this.take(closer) ? this.at : (items.at(-1)?.end ?? this.at);
    return node;
  }

  private pair(entryStart: number): YamlNode {
    if (/^\?\s/.test(this.source.slice(entryStart, entryStart + 2))) this.take('?');
    const key = this.node(entryStart, undefined);
    const text = isCollection(key) ? undefined : key.text;
    this.last = undefined;
    if (text === undefined) {
      const reason = 'a key must be plain text; quote a text that holds ": " or starts with a bracket';
      this.faults.push({ at: entryStart, reason });
    }
    if (!this.take(':')) {
      const reason = `${JSON.stringify(text?.slice(0, 80))} has no value; inside { }, quote a text that holds a comma`;
      this.faults.push({ at: entryStart, reason });
    }
    return this.node(entryStart, text);
  }
}

/** Parses one block to nodes that know their place. Every scalar is still text. Invalid YAML has no root. */
export function parseYamlTree(source: string): { root?: YamlNode; faults: YamlFault[] } {
  const { events, faults } = eventsOf(source);
  if (faults.length > 0) return { faults };
  const builder = new TreeBuilder(source, events.reverse());
  return { root: builder.document(), faults: builder.faults };
}
