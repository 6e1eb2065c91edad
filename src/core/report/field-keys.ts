// What a field's key says about its value. The outline picks a form by it, and translation leaves data alone.
import { CITATION_KEYS } from './ids.js';

export type KeyKind = 'token' | 'command' | 'code' | 'record' | 'stage' | 'citation' | 'verbatim';

interface KeyRule {
  kind: KeyKind;
  /** The keys whose values are of this kind whatever they hold. */
  always?: RegExp;
  /** The keys under which a single word is of this kind, and a sentence is prose. */
  whenShort?: RegExp;
}

/** Whole keys, and the last words of longer ones, such as the `Status` of `reviewStatus`. */
function keys(whole: string, endings = ''): RegExp {
  const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
  return new RegExp(`^${anyOf(whole)}$${endings && `|[a-z]${anyOf(endings)}$`}`);
}

const RULES: KeyRule[] = [
  {
    kind: 'token',
    always: keys('kind status blocks disposition classification verdictToken'),
    whenShort: keys(
      `assessment rating effort workCategory type state result outcome verdict severity priority confidence likelihood
      impact risk mode role stance action change reach routing target resolution scopeEffects planningContract taskType`,
      'Status Result Token TaskType Kind Level',
    ),
  },
  { kind: 'record', always: keys('carriedFrom sourceFile'), whenShort: keys('approvedPlan') },
  { kind: 'command', always: keys('commands?', 'Commands?') },
  { kind: 'stage', always: keys('stageRefs'), whenShort: keys('stages? dependsOn') },
  { kind: 'citation', always: keys([...CITATION_KEYS].join(' ')) },
  {
    kind: 'code',
    always: keys(
      'paths? files? sourceItems taskKey (?:source|report|data|file)(?:File|Path)',
      'Hash Sha\\d*',
    ),
    whenShort: keys('branch commits? sha hash tag', 'Paths? Files? Branch Commit'),
  },
  // Ids, addresses, the names of people and tools, and a person's own words.
  {
    kind: 'verbatim',
    always: keys(
      'id userInput userRationale reportOwner reportAuthor leadModel worker model',
      'Ids? Refs? Url',
    ),
  },
];

/** A report has a few hundred keys, and hundreds of thousands of fields. */
const MOST_REMEMBERED = 2000;
const remembered = new Map<string, KeyKind | undefined>();

export function kindOfKey(key: string): KeyKind | undefined {
  if (!remembered.has(key)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(
      key,
      RULES.find(({ always, whenShort }) => always?.test(key) || whenShort?.test(key))?.kind,
    );
  }
  return remembered.get(key);
}

/** Whether the values under a key are data even when they read like a sentence. */
export function isDataKey(key: string): boolean {
  return RULES.some(({ always }) => always?.test(key));
}
