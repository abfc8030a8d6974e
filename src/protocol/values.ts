import { InputError, quote } from '../definition/errors.js';

const shown = (text: string | undefined): string => (text ? quote(text) : 'nothing');

export function wholeNumber(what: string, text: string | undefined, min: number, max: number): number {
  const value = Number(text);
  if (!/^[-+]?\d+$/.test(text ?? '') || value < min || value > max) {
    throw new InputError(`${what} must be a whole number from ${min} to ${max}, not ${shown(text)}`);
  }
  return value;
}

/** A time, in any unit. A clock may have run below zero. */
export function duration(what: string, text: string | undefined): number {
  if (!/^[-+]?(\d{1,20}(\.\d*)?|\.\d+)(e-\d+)?$/.test(text ?? '')) {
    throw new InputError(`${what} must be a number, not ${shown(text)}`);
  }
  return Number(text);
}

/** One of the choices, in any case. */
export function oneOf<Choice extends string>(what: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text.toLowerCase());
  if (choice === undefined) throw new InputError(`${what} must be one of ${choices.join(', ')}, not ${shown(text)}`);
  return choice;
}

export function parseBoolean(what: string, text: string): boolean {
  if (/^(true|on|1)$/i.test(text)) return true;
  if (/^(false|off|0)$/i.test(text)) return false;
  throw new InputError(`${what} must be true or false, not ${shown(text)}`);
}

/** Clients send a large depth to mean no limit, so far more is accepted than a search can reach. */
export const MAX_REQUESTED_DEPTH = 10_000;
