export type LabelLanguage = 'en' | 'ko';

/** One of the page's own phrases, in every language that the page speaks. */
export type Label = Readonly<Record<LabelLanguage, string>>;

/** The language of the page's own words for a reader of `tag`, such as `ko-KR`. */
export function labelLanguage(tag: string): LabelLanguage {
  return /^ko(?:$|[-_])/i.test(tag) ? 'ko' : 'en';
}
