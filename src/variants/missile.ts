import { grid, ORTHOGONAL, palaceDiagonals } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { ruling, source } from '../definition/game-definition.js';
import { leap, movesOf } from '../definition/patterns.js';
import { box, named } from '../definition/zones.js';
import { mutualDestruction } from '../mechanics/mutual-destruction.js';
import { onlyRoyalAnswers } from '../mechanics/only-royal-answers.js';
import { CHASE, xiangqi } from './xiangqi.js';

const PALACE = named('the palace', box('e1', 'g3'), 'palace');

export const missile = derive(xiangqi, {
  id: 'missile',
  names: { en: 'Missile xiangqi', zhHant: ['中國飛彈象棋'], zhHans: ['中国飞弹象棋'] },
  summary: 'Xiangqi on eleven files, with jets, and missiles that explode.',
  notes: [
    source(
      "The board, the set-up, the missile's explosion, and that only the king answers a missile within the palace.",
    ),
    ruling("The two pieces that block a jet stand on the first and second points along its leap's long side."),
    ruling("From outside the palace a missile's check is answered like a chariot's. A king never takes a missile."),
    ruling('Missiles and jets chase, and are chased, as horses are.'),
  ],
  board: grid(11, 10, { style: 'points', rivers: [5], diagonals: palaceDiagonals('f2', 'f9') }),
  pieces: {
    king: { area: PALACE, takes: { label: 'It never captures a missile.', allows: (victim) => victim !== 'missile' } },
    advisor: { area: PALACE },
    missile: { letter: 'M', glyphs: ['彈'], simplified: ['弹'], moves: [movesOf('chariot')] },
    jet: {
      letter: 'J',
      glyphs: ['機'],
      simplified: ['机'],
      moves: [leap(ORTHOGONAL, { straight: 2, outward: 1, blockedBy: 'all' })],
    },
  },
  start: 'mrnbakabnrm/11/j1c5c1j/1p1p1p1p1p1/11/11/1P1P1P1P1P1/J1C5C1J/11/MRNBAKABNRM w - - 0 1',
  rules: [
    mutualDestruction({ piece: 'missile', spares: ['cannon'] }),
    onlyRoyalAnswers({ piece: 'missile', zone: PALACE }),
  ],
  adjudication: { dead: undefined, chase: { ...CHASE, grades: { ...CHASE.grades, missile: 2 } } },
});
