// Parsers for the values of options, shared by the commands.

import { InvalidArgumentError } from 'commander';
import { msg } from '../definition/phrase.js';
import { worded } from '../io/wording.js';
import type { TimeControl } from '../lab/match/settings.js';

export type { TimeControl };

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      throw new InvalidArgumentError(worded(msg`It must be a whole number from ${min} to ${max}.`));
    }
    return Number(text);
  };
}

export const seed = wholeNumber(0, 2 ** 31 - 1);

/** A list with spaces between its items. */
export const words = (text: string): string[] => text.split(/\s+/).filter((word) => word !== '');

/** Seconds for the game, and optionally for each move: `300` or `1+0.01`. */
export function timeControl(text: string): TimeControl {
  const [, time, increment = '0'] = /^(\d{1,6}(?:\.\d+)?)(?:\+(\d{1,6}(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!(Number(time) > 0))
    throw new InvalidArgumentError(worded(msg`It must be seconds, or seconds+increment, such as 60+0.5.`));
  return { time: Math.ceil(Number(time) * 1000), increment: Math.round(Number(increment) * 1000) };
}
