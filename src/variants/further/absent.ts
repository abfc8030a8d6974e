// The games that Fairy-Stockfish has built in and that cannot be played here.
import { msg, type Phrase } from '../../definition/phrase.js';

/** The rule that a game of this id needs, if it is one of those. */
export function missingRuleOf(id: string): Phrase | undefined {
  const groups: readonly (readonly [ids: string, rule: Phrase])[] = [
    ['bughouse koedem supply', msg`a second board`],
    ['amazons duck isolation isolation7x7 joust petrified snailtrail', msg`walls that appear during play`],
    ['ataxx flipello flipello10 flipersi', msg`the flipping of enclosed pieces`],
    ['seirawan shouse', msg`the gating of pieces from the hand`],
    ['sittuyin', msg`promotion as a move of its own`],
  ];
  return groups.find(([ids]) => ids.split(' ').includes(id))?.[1];
}
