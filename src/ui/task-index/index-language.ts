import { createContext, use } from 'react';
import type { Label, LabelLanguage } from '../../core/labels/label.js';

export const IndexLanguage = createContext<LabelLanguage>('en');

export function useLabels(): (label: Label) => string {
  const language = use(IndexLanguage);
  return (label) => label[language];
}
