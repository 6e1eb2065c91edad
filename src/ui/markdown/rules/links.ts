import { around, asText, type Rule, type Rules } from './rule.js';

const SAFE_TARGET = /^[(<]{1,2}(?:https?:\/\/|mailto:)[^\s)>]/i;

/** The `(target)` of a link or image. `handlers[kind](payload)`, other targets and images stay as typed. */
const resource: Rule = ({ node, start, end }, { text, rangeOf }) => {
  const [opening] = rangeOf(node);
  const isLink =
    node.type === 'link' &&
    SAFE_TARGET.test(text.slice(start, end)) &&
    !/[\w\]!\\]/.test(text.charAt(opening - 1)) &&
    text.slice(opening + 1, start - 1).trim();
  return isLink ? [] : asText(start);
};

/** `<https://…>` is a link, and `<std::string>` is not. */
const autolink: Rule = ({ start, end, inside }, { text }) =>
  SAFE_TARGET.test(text.slice(start, end)) && !inside.includes('link') ? [] : asText(start);

/** An address's own letters end where Korean, Chinese or Japanese text begins, unless that starts a segment. */
const OWN_LETTERS =
  /^(?:[!#-&(-;=?-[\]_a-z~\u00c0-\u024f]|'(?=\w)|(?<=[/=#_+-])[\u0370-\u1fff\u3040-\ud7a3]+)*/;
const PARTICLE = /(?<=\/)(?:에서|으로|[을를이가은는에의와과로도]|입니다)$/;

/** A bare address. `git@host:org/repo`, `icon@2x.png` and the target of an image are none. */
const link: Rule = ({ node, start, end }, { text }) => {
  const written = text.slice(start, end);
  if (node.type !== 'link' || /^[[<]/.test(written)) return [];
  const [before] = around(text, start, 8);
  if (node.url.startsWith('mailto:')) {
    const isMail =
      /@[A-Za-z]/.test(written) &&
      !/(?:[\w./@]|(?<!mailto):|\]\()$/.test(before) &&
      !/^(?:[:/.]\w|@)/.test(text.slice(end, end + 2));
    return isMail ? [] : asText(start + written.indexOf('@'));
  }
  if (!/^(?:https?:\/\/|www\.)[\w[]/i.test(written) || /(?:[^\W_]|[@./-]|\]\(<?)$/.test(before))
    return asText(start, start + written.search(/[:.]/) + 1);
  const { length } = (OWN_LETTERS.exec(written)?.[0] ?? '').replace(PARTICLE, '');
  return length < written.length ? [[start + length, 'end-word']] : [];
};

export const linkRules: Rules = { resource, autolink, link };
