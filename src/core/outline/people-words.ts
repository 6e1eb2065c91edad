// Values that were written for a program, as a person would say them. The page keeps the exact value as a tooltip.
import { childOf } from '../json/json-value.js';
import { koreanTokens } from '../labels/glosses.js';
import type { Label } from '../labels/label.js';
import { phaseLabels } from '../labels/phases.js';
import type { Text } from './block.js';
import { toneOf } from './tone.js';

const BOOLEANS: Record<string, string> = { true: 'Yes', false: 'No' };
/** These fields hold words joined by hyphens, whatever the words are. Elsewhere an unknown token may be a name. */
const WORDS_PATH =
  /(?:verdictToken|gateResult|planningContract|workCategory|Selection\.(?:mode|routing)|Items\[\d+\]\.kind|\.status)$/;
const PHASE_PATH = /(?:[tT]askType|\.routing|\.target)$/;

export function tokenWords({ text, path, gloss }: Text): Label {
  if (gloss?.en) return gloss;
  const phase = PHASE_PATH.test(path) && (childOf(phaseLabels, text) as Label | undefined);
  if (phase) return phase;
  const isWords = Object.hasOwn(koreanTokens, text) || toneOf(text) !== 'plain' || WORDS_PATH.test(path);
  const spelled = /^[a-z]+(?:[- ][a-z]+)*$/.test(text) && isWords;
  const en = spelled ? (BOOLEANS[text] ?? text.replaceAll('-', ' ')) : text;
  return { en, ko: gloss?.ko ?? text };
}

const ISO_TIME = /^(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)T(\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?$/;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export const isTime = (text: string): boolean => ISO_TIME.test(text);

/** A time stays in the zone that it was written in, which `Intl` cannot do, so every reader sees the same page. */
export function timeWords(text: string): Label {
  const [, year, month, day, minutes, seconds = '', zone] = ISO_TIME.exec(text) ?? [];
  const clock = `${minutes}${/[1-9]/.test(seconds) ? seconds : ''}${zone ? ` UTC${zone.replace('Z', '')}` : ''}`;
  return {
    en: `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}, ${clock}`,
    ko: `${year}년 ${Number(month)}월 ${Number(day)}일 ${clock}`,
  };
}
