// How a game ends, in sentences.

import { HANDS } from '../../core/hands.js';
import type { Mechanic } from '../../core/mechanic.js';
import { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import {
  type Adjudication,
  type Chase,
  type GameDefinition,
  NO_LIMIT,
  type RuleDescription,
} from '../../definition/game-definition.js';
import { asPhrase, joined, listOf, msg, type Phrase, pieceName, sideTerm, type Text } from '../../definition/phrase.js';
import { areBareRoyalsDead } from '../../game/bare-royals.js';

const SIDE_RESULTS = { loses: msg`loses`, draws: msg`draws the game`, wins: msg`wins` };

export const summaryOf = ({ summary, text = summary }: RuleDescription): Text => text;

const hasCheck = ({ definition, hooks }: Variant): boolean =>
  hooks.checked.length > 0 || Object.values(definition.pieces).some(({ royal }) => royal);

function noMove(variant: Variant): Phrase[] {
  const { mechanics } = variant;
  const { seats, stalemate, checkmate = 'loses' } = variant.definition;
  const when = seats.length > 2 ? msg`when only two seats are in, ` : '';
  const mate = msg`Checkmate: ${when}a side that is in check and has no legal move ${SIDE_RESULTS[checkmate]}.`;
  if (mechanics.some((each) => each.preventsStalemate ?? each.decidesStalemate)) return hasCheck(variant) ? [mate] : [];
  if (!hasCheck(variant)) return seats.length > 2 ? [] : [msg`A side with no legal move ${SIDE_RESULTS[stalemate]}.`];
  return [mate, msg`Stalemate: ${when}a side that is not in check and has no legal move ${SIDE_RESULTS[stalemate]}.`];
}

const SHUTTLE = msg`Shuttling: a side loses if it brings a piece to a cell, and then moves it away, back, away and back,
  always to the same other cell. A capture or a check against it starts the count again, and a pass before the last of
  those moves does not. A piece whose area never meets the enemy king's may shuttle freely.`;

const TIMES = [msg`for the second time`, msg`for the third time`, msg`for the fourth time`, msg`for the fifth time`];

function repetition(variant: Variant, level: Phrase): Phrase {
  const game = variant.definition;
  const { repetition: rule, repetitions = 3, repeater, repetitionWinner } = game.adjudication;
  const time = TIMES[repetitions - 2] ?? msg`${repetitions} times`;
  const winner = repetitionWinner !== undefined && msg`${sideTerm(game.seats[repetitionWinner].name)} wins`;
  const result = winner || (repeater ? msg`the side that brought it about ${SIDE_RESULTS[repeater]}` : level);
  const position = msg`Repetition: when a position stands ${time}, ${result}.`;
  const move = msg`Repetition: whoever plays the same move in the same position ${time} loses.`;
  const checker = msg`${position} But if one side alone gave check on every turn since the first time, it loses.`;
  return {
    none: msg`There is no rule on repetition.`,
    draw: position,
    'perpetual-check': hasCheck(variant) ? checker : position,
    'must-vary': move,
    'checker-must-vary': msg`${move} A side that is being checked on every turn is excused, so the checker must vary.`,
  }[rule];
}

function chase({ pieces }: GameDefinition, { grades, soldier, home }: Chase): Phrase {
  const graded = Object.entries(grades).filter(([name]) => name in pieces);
  const namesOf = (grade: number): Phrase[] => graded.flatMap(([name, own]) => (own === grade ? pieceName(name) : []));
  const order = [...new Set(graded.map(([, grade]) => grade))]
    .sort((a, b) => b - a)
    .map((grade) => msg`${grade} for ${listOf(namesOf(grade), 'and')}`);
  if (Object.entries(pieces).some(([name, { royal }]) => !royal && !(name in grades))) {
    order.push(msg`for any other piece, 3 if it has the chariot's move, and otherwise 2`);
  }
  const atHome = home ? msg`, and a ${pieceName(soldier)} in ${asPhrase(home.label)} may be chased freely` : '';
  return msg`Chase: if a repetition had no check at all, and one side alone chased the same piece on every turn, it
    loses. To chase is to make a new threat of legal capture against a piece of a higher grade, or against an
    unprotected one that is not just offered an exchange. Grades: ${joined(order, '; ')}. A king or a
    ${pieceName(soldier)} may chase freely${atHome}.`;
}

function noProgress({ definition: { adjudication, pieces }, mechanics }: Variant, level: Phrase): Phrase {
  const { noProgressPlies, promotionIsProgress, countedChecks } = adjudication;
  const promotes = Object.values(pieces).some(({ promotion }) => promotion) || mechanics.some((each) => each.promotes);
  const progress = [
    msg`a capture`,
    promotionIsProgress && promotes && msg`a promotion`,
    ...mechanics.map((each) => each.progressText),
    ...Object.entries(pieces).map(([name, { makesProgress }]) => makesProgress && msg`a ${pieceName(name)}'s move`),
  ].flatMap((each) => (each ? asPhrase(each) : []));
  const limit = msg`No progress: after ${noProgressPlies} plies without ${listOf(progress, 'or')}, ${level}.`;
  if (countedChecks === undefined) return limit;
  return msg`${limit} A side's checks beyond ${countedChecks}, and the answers to them, do not count.`;
}

function points({ seats }: GameDefinition, { pieces, bonus }: NonNullable<Adjudication['points']>): Phrase {
  const worths = joined(Object.entries(pieces).map(([name, worth]) => joined([pieceName(name), worth], ' ')));
  const bonuses = seats.map(({ name }, seat) => (bonus[seat] ? msg`, and ${sideTerm(name)} adds ${bonus[seat]}` : ''));
  return msg`Points: what would be a draw is won by the side that counts more: ${worths}${joined(bonuses, '')}.`;
}

export function describeEndings(variant: Variant): Text[] {
  const game = variant.definition;
  const { adjudication } = game;
  const summaries = (test: (mechanic: Mechanic) => unknown): Text[] =>
    variant.rules.filter((_, index) => test(variant.mechanics[index])).map(summaryOf);
  const dead =
    adjudication.dead?.label ?? (areBareRoyalsDead(new Position(variant)) && msg`only the royal pieces are left`);
  const isCounted = adjudication.points !== undefined || variant.hooks.count.length > 0;
  const level = isCounted ? msg`the game is settled by counting` : msg`the game is drawn`;
  return [
    ...summaries(({ ending }) => ending),
    ...noMove(variant),
    ...(dead && !variant.find(HANDS)?.takesCaptures
      ? [msg`Dead position: the game is drawn when ${asPhrase(dead)}.`]
      : []),
    repetition(variant, level),
    ...(adjudication.shuttleLoses ? [SHUTTLE] : []),
    ...(adjudication.chase && adjudication.repetition === 'perpetual-check' ? [chase(game, adjudication.chase)] : []),
    ...(adjudication.noProgressPlies < NO_LIMIT ? [noProgress(variant, level)] : []),
    ...(adjudication.points ? [points(game, adjudication.points)] : []),
    ...summaries(({ ending, count }) => count && !ending),
  ];
}

/** Whether a mechanic is listed under "How the game ends". */
export const decidesResult = ({ ending, count }: Mechanic): boolean => ending !== undefined || count !== undefined;
