import { InvalidArgumentError } from 'commander';

const DAY = 86_400;

/** A worker's time limit. */
export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= DAY) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${DAY}.`);
}
