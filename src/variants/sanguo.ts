import { BACKWARD, FORWARD, joinedHalves, ORTHOGONAL, palaceDiagonals, SIDEWAYS } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { type Army, publicSource, ruling } from '../definition/game.js';
import { leap, step } from '../definition/patterns.js';
import { named, ranks } from '../definition/zones.js';
import { elimination } from '../mechanics/elimination.js';
import { OWN_HALF, xiangqi } from './xiangqi.js';

const HALF = 5;
const ABROAD = named('another half', ranks(6, 15));
const board = joinedHalves(3, 9, HALF);

/** Every half is written from its back rank to its bank, so each army sees the grid shifted, and none turned. */
function kingdom(name: string, colour: Army['colour'], half: number): Army {
  return {
    name,
    colour,
    forward: 0,
    view: ({ file, rank }) => ({ file, rank: (rank + (3 - half) * HALF) % board.ranks }),
  };
}

export const sanguo = derive(xiangqi, {
  id: 'sanguo',
  names: { en: 'Game of the Three Kingdoms', zhHant: ['三國棋', '三國象棋'], zhHans: ['三国棋', '三国象棋'] },
  summary:
    'Three xiangqi armies on three halves that meet at a river with three arms. Ranks 1-5, 6-10 and 11-15 each run ' +
    'from a back rank to a bank; files f-i go on into the next half, files a-d into the one before, and the e-file into both.',
  notes: [
    publicSource("The board, the bannermen, and that the victor takes over the loser's army, follow Wikipedia."),
    ruling('A line keeps its heading across the river, and only the e-file forks.'),
    ruling("In another half a soldier steps sideways or towards that half's back rank."),
    ruling("A move may not leave the mover's king facing another, but may leave the other two facing."),
    ruling('The fall, who its victor is, and the draw after 150 plies without a capture or a fall.'),
  ],
  board: { ...board, drawing: { ...board.drawing, diagonals: palaceDiagonals('e2', 'e7', 'e12') } },
  seats: [
    { name: 'shu', letters: 'a' },
    { name: 'wu', letters: 'b' },
    { name: 'wei', letters: 'c' },
  ],
  armies: [kingdom('Shu', 'red', 0), kingdom('Wu', 'green', 1), kingdom('Wei', 'blue', 2)],
  pieces: {
    king: { glyphs: ['蜀', '吳', '魏'], simplified: ['蜀', '吴', '魏'] },
    advisor: { glyphs: ['士'] },
    elephant: { glyphs: ['象'], aliases: undefined },
    horse: { glyphs: ['馬'], aliases: undefined },
    chariot: { glyphs: ['車'] },
    cannon: { glyphs: ['炮'] },
    soldier: {
      glyphs: ['兵'],
      moves: [step(FORWARD, { from: OWN_HALF }), step([...BACKWARD, ...SIDEWAYS], { from: ABROAD })],
    },
    bannerman: {
      letter: 'L',
      glyphs: ['火', '風', '旗'],
      simplified: ['火', '风', '旗'],
      moves: [leap(ORTHOGONAL, { straight: 2, outward: 1 })],
    },
  },
  start:
    '9/cP1cP1cP1cP1cP/1cC1cL1cL1cC1/9/cRcNcBcAcKcAcBcNcR/9/bP1bP1bP1bP1bP/1bC1bL1bL1bC1/9/bRbNbBbAbKbAbBbNbR/' +
    '9/aP1aP1aP1aP1aP/1aC1aL1aL1aC1/9/aRaNaBaAaKaAaBaNaR a - - 0 1 abc',
  rules: [elimination()],
  adjudication: {
    repetition: 'none',
    chase: undefined,
    noProgressPlies: 150,
    countedChecks: undefined,
    dead: undefined,
  },
});
