export type Tone = 'good' | 'warn' | 'bad' | 'plain';

const TOKENS: Record<Exclude<Tone, 'plain'>, string> = {
  good: 'accepted agree approved completed confirmed covered done fixed good pass passed plan-ready ready resolved',
  warn: 'accept-risk cross-repo deferred dissent fair noncritical-dissent partial passed-with-dissent pending request-revision',
  bad: 'aborted-non-result blocked blocked-by-disagreement correctness-critical disagree error fail failed not-covered poor reject rejected timeout',
};

const TONES = new Map(
  Object.entries(TOKENS).flatMap(([tone, tokens]) => tokens.split(' ').map((token) => [token, tone as Tone])),
);

/** Whether a token is good or bad news. `high` is neither: it depends on what is high. */
export function toneOf(token: string): Tone {
  return TONES.get(token.toLowerCase().replace(/[ _]/g, '-')) ?? 'plain';
}
