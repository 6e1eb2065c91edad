export interface LineFault {
  /** Counts from 1. */
  line: number;
  reason: string;
}

export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
