// How a game ends, in English sentences.

import type { Mechanic } from '../../core/mechanic.js';
import { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { type Adjudication, type Chase, type GameDefinition, NO_LIMIT } from '../../definition/game-definition.js';
import { areBareRoyalsDead } from '../../game/bare-royals.js';

import { joinWords } from '../page.js';

const SIDE_RESULTS = { loses: 'loses', draws: 'draws the game', wins: 'wins' };

const hasCheck = ({ pieces }: GameDefinition): boolean => Object.values(pieces).some(({ royal }) => royal);

function noMove({ definition: game, mechanics }: Variant): string[] {
  const { seats, stalemate, checkmate = 'loses' } = game;
  const who = seats.length > 2 ? 'when only two seats are in, a side' : 'a side';
  const mate = `Checkmate: ${who} that is in check and has no legal move ${SIDE_RESULTS[checkmate]}.`;
  if (mechanics.some((each) => each.preventsStalemate)) return hasCheck(game) ? [mate] : [];
  if (!hasCheck(game)) return seats.length > 2 ? [] : [`A side with no legal move ${SIDE_RESULTS[stalemate]}.`];
  return [mate, `Stalemate: ${who} that is not in check and has no legal move ${SIDE_RESULTS[stalemate]}.`];
}

const SHUTTLE =
  'Shuttling: a side loses if it brings a piece to a cell, and then moves it away, back, away and back, always to ' +
  'the same other cell. A capture or a check against it starts the count again, and a pass before the last of those ' +
  "moves does not. A piece whose area never meets the enemy king's may shuttle freely.";

const ORDINALS = ['second', 'third', 'fourth', 'fifth'];

function repetition(game: GameDefinition, level: string): string {
  const { repetition: rule, repetitions = 3, repeater } = game.adjudication;
  const time = ORDINALS[repetitions - 2] ? `for the ${ORDINALS[repetitions - 2]} time` : `${repetitions} times`;
  const result = repeater ? `the side that brought it about ${repeater}` : `the game is ${level}`;
  const position = `Repetition: when a position stands ${time}, ${result}.`;
  const move = `Repetition: whoever plays the same move in the same position ${time} loses.`;
  const checker = ' But if one side alone gave check on every turn since the first time, it loses.';
  return {
    none: 'There is no rule on repetition.',
    draw: position,
    'perpetual-check': position + (hasCheck(game) ? checker : ''),
    'must-vary': move,
    'checker-must-vary': `${move} A side that is being checked on every turn is excused, so the checker must vary.`,
  }[rule];
}

function chase({ pieces }: GameDefinition, { grades, soldier, home }: Chase): string {
  const graded = Object.entries(grades).filter(([name]) => name in pieces);
  const order = [...new Set(graded.map(([, grade]) => grade))]
    .sort((a, b) => b - a)
    .map(
      (grade) =>
        `${grade} for ${joinWords(
          graded.flatMap(([name, own]) => (own === grade ? name : [])),
          'and',
        )}`,
    );
  const others = Object.entries(pieces).some(([name, { royal }]) => !royal && !(name in grades));
  return (
    'Chase: if a repetition had no check at all, and one side alone chased the same piece on every turn, it loses. ' +
    'To chase is to make a new threat of legal capture against a piece of a higher grade, or against an unprotected ' +
    `one that is not just offered an exchange. Grades: ${order.join('; ')}` +
    `${others ? "; for any other piece, 3 if it has the chariot's move, and otherwise 2" : ''}. ` +
    `A king or a ${soldier} may chase freely${home ? `, and a ${soldier} in ${home.label} may be chased freely` : ''}.`
  );
}

function noProgress({ definition: { adjudication, pieces }, mechanics }: Variant, level: string): string {
  const { noProgressPlies, promotionIsProgress, countedChecks } = adjudication;
  const promotes = Object.values(pieces).some(({ promotion }) => promotion) || mechanics.some((each) => each.promotes);
  const progress = [
    'a capture',
    promotionIsProgress && promotes && 'a promotion',
    ...mechanics.map((each) => each.progressText?.toString()),
    ...Object.entries(pieces).map(([name, { makesProgress }]) => makesProgress && `a ${name}'s move`),
  ].filter((each) => typeof each === 'string');
  return (
    `No progress: after ${noProgressPlies} plies without ${joinWords(progress)}, the game is ${level}.` +
    (countedChecks === undefined
      ? ''
      : ` A side's checks beyond ${countedChecks}, and the answers to them, do not count.`)
  );
}

function points({ seats }: GameDefinition, { pieces, bonus }: NonNullable<Adjudication['points']>): string {
  const worths = Object.entries(pieces).map(([name, worth]) => `${name} ${worth}`);
  const bonuses = seats.flatMap(({ name }, seat) => (bonus[seat] ? `, and ${name} adds ${bonus[seat]}` : []));
  return `Points: what would be a draw is won by the side that counts more: ${worths.join(', ')}${bonuses.join('')}.`;
}

export function describeEndings(variant: Variant): string[] {
  const game = variant.definition;
  const { adjudication } = game;
  const summaries = (test: (mechanic: Mechanic) => unknown): string[] =>
    variant.rules.flatMap(({ summary }, index) => (test(variant.mechanics[index]) ? summary : []));
  const dead =
    adjudication.dead?.label ?? (areBareRoyalsDead(new Position(variant)) && 'only the royal pieces are left');
  const isCounted = adjudication.points !== undefined || variant.hooks.count.length > 0;
  const level = isCounted ? 'settled by counting' : 'drawn';
  return [
    ...summaries(({ ending }) => ending),
    ...noMove(variant),
    ...(dead ? [`Dead position: the game is drawn when ${dead}.`] : []),
    repetition(game, level),
    ...(adjudication.shuttleLoses ? [SHUTTLE] : []),
    ...(adjudication.chase && adjudication.repetition === 'perpetual-check' ? [chase(game, adjudication.chase)] : []),
    ...(adjudication.noProgressPlies < NO_LIMIT ? [noProgress(variant, level)] : []),
    ...(adjudication.points ? [points(game, adjudication.points)] : []),
    ...summaries(({ ending, count }) => count && !ending),
  ];
}

/** Whether a mechanic is listed under "How the game ends". */
export const decidesResult = ({ ending, count }: Mechanic): boolean => ending !== undefined || count !== undefined;
