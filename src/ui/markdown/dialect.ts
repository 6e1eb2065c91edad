import type { Root } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { list } from 'micromark-core-commonmark';
import type { Construct, Extension } from 'micromark-util-types';
import remarkCjkStrikethrough from 'remark-cjk-friendly-gfm-strikethrough/parseOnly';
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly';
import remarkGfm from 'remark-gfm';
import type { PluggableList, Plugin } from 'unified';

declare module 'unified' {
  interface Data {
    micromarkExtensions?: Extension[];
    fromMarkdownExtensions?: (TreeExtension | TreeExtension[])[];
  }
}

declare module 'micromark-util-types' {
  interface ContainerState {
    /** How far the list's first number is indented. */
    indent?: number;
  }
}

/** Agents begin a list under a sentence at any number, and nest under `1. ` with two spaces. */
const numberedList: Construct = {
  ...list,
  tokenize(effects, ok, nok) {
    const before = this.events.at(-1)?.[1];
    const indent = before?.type === 'linePrefix' ? this.sliceSerialize(before, true).length : 0;
    Object.assign(this.containerState ?? {}, { indent });
    this.interrupt = undefined;
    return list.tokenize.call(this, effects, ok, nok);
  },
  continuation: {
    tokenize(effects, ok, nok) {
      const state = this.containerState ?? {};
      state.size = Math.min(state.size ?? 0, (state.indent ?? 0) + 2);
      return (list.continuation as Construct).tokenize.call(this, effects, ok, nok);
    },
  },
};

/** These swallow what agents mean as text. */
const SWITCHED_OFF = [
  ...['definition', 'htmlFlow', 'htmlText', 'setextUnderline', 'codeIndented', 'hardBreakEscape'],
  ...['gfmFootnoteDefinition', 'gfmFootnoteCall', 'gfmPotentialFootnoteCall'],
];
const BLOCKS = ['list', 'blockQuote', 'headingAtx', 'codeFenced', 'thematicBreak', 'table'];

const FOR_SPANS: Extension = { disable: { null: [...SWITCHED_OFF, ...BLOCKS] } };
const FOR_BLOCKS: Extension = {
  disable: { null: SWITCHED_OFF },
  document: Object.fromEntries([...'0123456789'].map((digit) => [digit.charCodeAt(0), numberedList])),
};

const remarkConstructs: Plugin<[Extension], Root> = function (extension) {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(extension);
  // GFM's second search for addresses gives links with no position, which no rule could judge.
  for (const added of data.fromMarkdownExtensions?.flat() ?? []) added.transforms = [];
};

/** Setting a plugin up costs more than a short parse, so each is used only if its signs occur. */
export function dialectFor(markdown: string, inline: boolean): PluggableList {
  const plugins: PluggableList = [];
  if (/[|~@]|\[[\sx]\]|:\/\/|www\./i.test(markdown)) plugins.push([remarkGfm, { singleTilde: false }]);
  if (/[*_]/.test(markdown)) plugins.push(remarkCjkFriendly);
  if (markdown.includes('~~')) plugins.push([remarkCjkStrikethrough, { singleTilde: false }]);
  return [...plugins, [remarkConstructs, inline ? FOR_SPANS : FOR_BLOCKS]];
}
