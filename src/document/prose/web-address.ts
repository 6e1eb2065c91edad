/** An address's own letters end where Korean, Chinese or Japanese text begins, unless that starts a segment. */
const BODY = /^(?:[!#-&(-;=?-[\]_a-z~\u00c0-\u024f]|'(?=\w)|(?<=[/=#_+-])[\u0370-\u1fff\u3040-\ud7a3]+)+/;

const WEB = `(?<![\\w@./-]|\\]\\(<?)(?:[Hh]ttps?:\\/\\/|www\\.)(?=[\\w\\[])`;
const MAIL = `(?<![\\w.+/:@-]|\\]\\()(?:mailto:)?[\\w.+-]{1,64}@[A-Za-z][\\w-]*(?:\\.[\\w-]+){0,8}\\.[A-Za-z]+(?![\\w@-]|[:/.]\\w)`;

/** Finds where a web address begins, or a whole mail address. The target of an image is left alone. */
export const ADDRESS_START = `${WEB}|${MAIL}`;

const PARTICLE = /(?<=\/)(?:에서|으로|[을를이가은는에의와과로도]|입니다)$/;
const MAX_ADDRESS = 4000;

/** Where the sentence takes over again: a bracket that the address did not open, or closing punctuation. */
function withoutSentence(address: string): string {
  let end = 0;
  for (let depth = 0; end < address.length; end++) {
    if ('(['.includes(address.charAt(end))) depth++;
    else if (')]'.includes(address.charAt(end)) && --depth < 0) break;
  }
  while (end > 0 && '.,:;!?*_~(['.includes(address.charAt(end - 1))) end--;
  return address.slice(0, end).replace(PARTICLE, '');
}

/** The address that `ADDRESS_START` found as `start` at `index`, as written and as a link's target. */
export function addressAt(text: string, index: number, start: string): { written: string; href: string } {
  if (start.includes('@'))
    return { written: start, href: start.startsWith('mailto:') ? start : `mailto:${start}` };
  const rest = text.slice(index + start.length, index + MAX_ADDRESS);
  const written = start + withoutSentence(BODY.exec(rest)?.[0] ?? '');
  return { written, href: start === 'www.' ? `https://${written}` : written };
}
