import { fromMap, palaceDiagonals } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { ruling, source } from '../definition/game-definition.js';
import { box, named } from '../definition/zones.js';
import { largePiece } from '../mechanics/large-piece.js';
import { xiangqi } from './xiangqi.js';

const PALACE = named('the palace', box('f1', 'h3'), 'palace');
const INLAND = new Array<string>(4).fill('**.........**');
const BANKS = new Array<string>(2).fill('.............');

export const giant = derive(xiangqi, {
  id: 'giant',
  names: { en: 'Giant xiangqi', zhHant: ['巨將象棋'], zhHans: ['巨将象棋'] },
  summary: 'Xiangqi with eight more points by the river, and for each side a giant that covers four.',
  standing: 'reconstruction',
  notes: [
    source(
      'A giant moves two points orthogonally and captures up to three pieces; landing on any of its points takes it.',
    ),
    ruling('The new points are a square at each end of the river. A leg or eye that is not a point never blocks.'),
    ruling(
      'A giant may go anywhere, is one screen, and is not royal. Four enemies bar its move; a giant counts as one.',
    ),
    ruling('A giant chases, and is chased, as a horse is.'),
  ],
  board: fromMap([...INLAND, ...BANKS, ...INLAND], {
    style: 'points',
    rivers: [5],
    diagonals: palaceDiagonals('g2', 'g9'),
  }),
  pieces: { king: { area: PALACE }, advisor: { area: PALACE }, giant: { letter: 'G', glyphs: ['巨'], moves: [] } },
  start:
    '**rnbakabnr**/**9**/**1c5c1**/**p1p1p1p1p**/GG9gg/GG9gg/**P1P1P1P1P**/**1C5C1**/**9**/**RNBAKABNR** w - - 0 1',
  rules: [largePiece({ piece: 'giant', mostCaptures: 3 })],
  adjudication: { dead: undefined },
});
