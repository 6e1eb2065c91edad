// The syntax that the parser reads: GitHub's, without the constructs that swallow what an agent means as text.
import type { Root } from 'mdast';
import type { CompileContext, Extension as TreeExtension, Token } from 'mdast-util-from-markdown';
import { content, htmlFlow } from 'micromark-core-commonmark';
import type { Code, Construct, Extension, State } from 'micromark-util-types';
import remarkCjkStrikethrough from 'remark-cjk-friendly-gfm-strikethrough/parseOnly';
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly';
import remarkGfm from 'remark-gfm';
import type { PluggableList, Plugin } from 'unified';
import './nodes.js';

/** A `file` reads as on GitHub. A record's `field` keeps its line breaks, and a `label` has no blocks. */
export type Dialect = 'file' | 'field' | 'label';

/** remark-gfm still finds bare addresses afterwards, in the text, where they cannot swallow a closing `**`. */
const OFF = ['characterReference', 'htmlFlow', 'emailAutolink', 'protocolAutolink', 'wwwAutolink'];
const BLOCKS = 'list blockQuote headingAtx codeFenced thematicBreak table definition gfmFootnoteDefinition';
const DISABLED: Readonly<Record<Dialect, string[]>> = {
  file: OFF,
  field: [...OFF, 'setextUnderline'],
  label: [...OFF, 'setextUnderline', ...BLOCKS.split(' ')],
};

const isLineEnd = (code: Code): boolean => code === null || code < -2;
const isSpace = (code: Code): boolean => code === 32 || code === -1 || code === -2;

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

/** Runs of `*`, `_` or `~` that can neither open nor close anything, and so cannot take another run's partner. */
const LITERAL_RUN = new RegExp(
  [
    /_{2,}/, // __init__
    /(?<=\d)(?:\*+|~+)(?=\d)/, // 2**10
    /(?<=\/)\*(?!\*)|\*(?=\/)/, // lib/*
    /(?<=\/)\*\*(?=\/)|\*\*(?=\/\*(?!\*))/, // src/**/a
    /(?<=")\*+(?=")|(?<=')\*+(?=')/, // "**"
    /_(?=[\w/=&-])(?<=(?::\/\/|www\.)\S{1,300})/, // https://example.com/_a_/b
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'y',
);

const literalRun = (source: string): Construct => ({
  tokenize(effects, ok, nok) {
    let left = matchAt(LITERAL_RUN, source, this.now().offset)?.length ?? 0;
    if (left === 0) return nok;
    effects.enter('data');
    return function inside(code): State | undefined {
      effects.consume(code);
      if (--left > 0) return inside;
      effects.exit('data');
      return ok;
    };
  },
});

/** Of all HTML, only a comment is a block, so that Markdown goes on after a line such as `<task-type>`. */
const comment = (source: string): Construct => ({
  ...htmlFlow,
  name: 'comment',
  tokenize(effects, ok, nok) {
    return source.startsWith('<!--', this.now().offset)
      ? htmlFlow.tokenize.call(this, effects, ok, nok)
      : nok;
  },
});

const DISCLOSURE_TAG = /<\/?(?:details(?: open)?|summary)>/iy;

/** A line that starts with a tag of `<details>` is a paragraph of its own, even directly under a list or table. */
const disclosureLine = (source: string): Construct => ({
  tokenize(effects, ok, nok) {
    if (!matchAt(DISCLOSURE_TAG, source, this.now().offset)) return nok;
    effects.enter('paragraph');
    effects.enter('chunkText', { contentType: 'text' });
    return function inside(code): State | undefined {
      if (!isLineEnd(code)) return (effects.consume(code), inside);
      effects.exit('chunkText');
      effects.exit('paragraph');
      return ok(code);
    };
  },
});

const DEEP_INDENT = / {4}| {0,3}\t/y;

/** In a field, what Markdown takes for indented code is a paragraph that keeps its indentation. */
const indentedParagraph = (source: string): Construct => ({
  tokenize(effects, ok, nok) {
    if (!matchAt(DEEP_INDENT, source, this.now().offset)) return nok;
    effects.enter('linePrefix');
    return function inside(code): State | undefined {
      if (isSpace(code)) return (effects.consume(code), inside);
      effects.exit('linePrefix');
      return effects.attempt(content, ok, nok)(code);
    };
  },
});

function addText(context: CompileContext, token: Token, value: string): void {
  const parent = context.stack.at(-1);
  const last = parent && 'children' in parent ? parent.children.at(-1) : undefined;
  if (last?.type === 'text') last.value += value;
  else {
    context.enter({ type: 'text', value }, token);
    context.exit(token);
  }
}

/** Keeps in the tree what the parser would drop: a backslash, and the indentation of a paragraph's lines. */
function keptCharacters(): TreeExtension {
  let prefix: { spaces: string; end: number } | undefined;
  return {
    enter: {
      characterEscape(token) {
        this.enter({ type: 'escape', value: this.sliceSerialize(token).slice(1) }, token);
      },
      paragraph(token) {
        const indent = prefix?.end === token.start.offset ? prefix.spaces : '';
        this.enter({ type: 'paragraph', children: [], data: { indent } }, token);
      },
    },
    exit: {
      characterEscapeValue: () => undefined,
      characterEscape(token) {
        this.exit(token);
      },
      linePrefix(token) {
        prefix = { spaces: this.sliceSerialize(token), end: token.end.offset };
        if (this.stack.some(({ type }) => type === 'paragraph')) addText(this, token, prefix.spaces);
      },
    },
  };
}

const remarkSyntax: Plugin<[string, Dialect], Root> = function (source, dialect) {
  const [run, indented] = [literalRun(source), indentedParagraph(source)];
  const extension: Extension = { disable: { null: DISABLED[dialect] }, text: { 42: run, 95: run, 126: run } };
  if (dialect !== 'label') extension.flow = { 60: [comment(source), disclosureLine(source)] };
  if (dialect !== 'file') extension.flowInitial = { [-2]: indented, [-1]: indented, 32: indented };
  const data = this.data();
  (data.micromarkExtensions ??= []).push(extension);
  (data.fromMarkdownExtensions ??= []).push(keptCharacters());
};

const GFM_SIGNS = /[|@]|~~|\[[\sx]\]|\[\^|:\/\/|www\./i;
const CJK = /[\u1100-\u11ff\u2e80-\ud8bf\uf900-\uffef]/;

/** Setting a plugin up costs more than a short parse, so each is used only where it could find something. */
export function syntaxPlugins(source: string, dialect: Dialect): PluggableList {
  const plugins: PluggableList = [];
  if (GFM_SIGNS.test(source)) plugins.push([remarkGfm, { singleTilde: false }]);
  if (CJK.test(source)) {
    plugins.push(remarkCjkFriendly);
    if (source.includes('~~')) plugins.push([remarkCjkStrikethrough, { singleTilde: false }]);
  }
  return [...plugins, [remarkSyntax, source, dialect]];
}
