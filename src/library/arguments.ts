// Checks on the library's arguments, for callers that have no types to catch a mistake.

import { InputError, quote } from '../definition/errors.js';
import { msg, type Text } from '../definition/phrase.js';
import type { Game } from '../game/game.js';

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  const message = `unknown ${name} ${quote(String(value))}; choose from ${choices.join(', ')}`;
  throw new InputError(message, { code: 'invalid-argument' });
}

export function checkInteger(name: Text, value: number, max: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw new InputError(msg`${name} must be a whole number from 0 to ${max}, not ${value}`, {
    code: 'invalid-argument',
  });
}

export const checkViewer = ({ variant }: Game, viewer?: number): number | undefined =>
  viewer === undefined ? undefined : checkInteger(msg`the viewer`, viewer, variant.seats - 1);
