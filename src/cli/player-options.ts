// The options that `play`, `analyse` and `book` share.
import { type Command, Option } from 'commander';
import { NOTATIONS } from '../notation/notations.js';
import { MAX_DEPTH } from '../search/request.js';
import { hasLimits, type SearchLimits } from '../session/saved-game.js';
import { wholeNumber } from './arguments.js';

const DAY = 86_400_000;

/** `subject` says which search the limits are for. */
export function addLimitOptions(command: Command, subject: string): Command {
  return command
    .option('--movetime <ms>', `milliseconds for ${subject}`, wholeNumber(1, DAY))
    .option('--depth <plies>', `the greatest depth for ${subject}`, wholeNumber(1, MAX_DEPTH))
    .option('--nodes <count>', `the most positions to search for ${subject}`, wholeNumber(1, Number.MAX_SAFE_INTEGER));
}

/** The limits that were given, or else so many milliseconds. */
export function limitsOf({ movetime, depth, nodes }: SearchLimits, defaultTime: number): SearchLimits {
  return hasLimits({ movetime, depth, nodes }) ? { movetime, depth, nodes } : { movetime: defaultTime };
}

export function addWeightsOption(command: Command): Command {
  return command.option('--weights <file>', 'the evaluation: a file from train, derived or shipped', 'shipped');
}

export function addNotationOption(command: Command): Command {
  return command.addOption(
    new Option('--notation <name>', "how moves are written; by default as the game's players do").choices(NOTATIONS),
  );
}
