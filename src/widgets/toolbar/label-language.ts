import type { Label } from '../../labels/label.js';
import { useTranslate } from '../session/hooks.js';

const OWN_TAG: Label = { en: 'en', ko: 'ko' };

/** For `lang`: a reader of a third language gets English labels, which a screen reader must know. */
export function useLabelLanguage(): string {
  return useTranslate()(OWN_TAG);
}
