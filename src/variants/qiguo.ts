import type { Definition } from '../core/mechanic.js';
import { DIAGONAL, EVERY_WAY, grid, ORTHOGONAL, point, pointName } from '../definition/board.js';
import { publicSource, ruling, source, turnedArmy } from '../definition/game-definition.js';
import { leap, slide, step } from '../definition/patterns.js';
import { walled } from '../definition/shapes.js';
import { captureTally } from '../mechanics/capture-tally.js';
import { elimination } from '../mechanics/elimination.js';
import { lettered, untilNoProgress } from './many-seats.js';
import { xiangqi } from './xiangqi.js';

const CENTRE = 'j10';

export const qiguo: Definition = {
  id: 'qiguo',
  names: {
    en: 'Game of the Seven Kingdoms',
    zhHant: ['七國象棋'],
    zhHans: ['七国象棋'],
    other: ['七國象戲', '七国象戏'],
  },
  summary:
    "Sima Guang's game of seven states on a go board, without check. The Zhou king sits on the centre, j10, and no move " +
    'ends on it or passes over it.',
  standing: 'sourced',
  notes: [
    source('Seven states play on a go board.'),
    publicSource(
      "The set-up and the moves are Ludii's, but the catapult hops over any piece. The wins follow Wikipedia.",
    ),
    ruling('Not even a catapult passes over the centre, and a seat with no move passes.'),
    ruling('After 350 plies without a capture, the seat in that has captured most pieces wins.'),
  ],
  board: walled({
    ...grid(19, 19, { style: 'points', marks: [{ point: point(CENTRE), glyph: '周', label: 'the Zhou king' }] }),
    terrain: (place) => (pointName(place) === CENTRE ? 'hole' : 'cell'),
  }),
  seats: lettered('qin', 'chu', 'han', 'qi', 'wei', 'zhao', 'yan'),
  armies: [
    turnedArmy('Qin', 'white', 3),
    turnedArmy('Chu', 'red', 0),
    turnedArmy('Han', 'orange', 0),
    turnedArmy('Qi', 'blue', 1),
    turnedArmy('Wei', 'green', 1),
    turnedArmy('Zhao', 'purple', 2),
    turnedArmy('Yan', 'black', 2),
  ],
  pieces: {
    general: {
      letter: 'K',
      glyphs: [...'秦楚韓齊魏趙燕'],
      simplified: [...'秦楚韩齐魏赵燕'],
      moves: [slide(EVERY_WAY)],
    },
    deputy: { letter: 'R', glyphs: ['偏'], moves: [slide(ORTHOGONAL)] },
    officer: { letter: 'B', glyphs: ['裨'], moves: [slide(DIAGONAL)] },
    envoy: { letter: 'D', glyphs: ['行'], immune: true, moves: [slide(EVERY_WAY, { only: 'move' })] },
    catapult: { letter: 'C', glyphs: ['砲'], simplified: ['炮'], moves: xiangqi.pieces.cannon.moves },
    bow: { letter: 'A', glyphs: ['弓'], moves: [leap(EVERY_WAY, { straight: 4 })] },
    crossbow: { letter: 'X', glyphs: ['弩'], moves: [leap(EVERY_WAY, { straight: 5 })] },
    knife: { letter: 'F', glyphs: ['刀'], moves: [step(DIAGONAL)] },
    sword: { letter: 'W', glyphs: ['劍'], simplified: ['剑'], moves: [step(ORTHOGONAL)] },
    rider: { letter: 'N', glyphs: ['騎'], simplified: ['骑'], moves: [leap(ORTHOGONAL, { straight: 1, outward: 3 })] },
  },
  start:
    '2gNgWgBgKgRgWgN1fNfWfBfKfRfWfN2/3gNgWgCgWgN3fNfWfCfWfN3/4gFgXgF5fFfXfF3eN/5gA7fA3eNeW/5gD7fD2eFeWeB/' +
    '14eDeAeXeCeK/aN15eFeWeR/aWaN15eNeW/aRaWaF15eN/aKaCaXaAaD4*9/aBaWaF15dN/aWaN15dNdW/aN15dFdWdB/14dDdAdXdCdK/' +
    '5bD7cD2dFdWdR/5bA7cA3dNdW/4bFbXbF5cFcXcF3dN/3bNbWbCbWbN3cNcWcCcWcN3/2bNbWbRbKbBbWbN1cNcWcRcKcBcWcN2 ' +
    'a - - 0 1 abcdefg 0:0,0:0,0:0,0:0,0:0,0:0,0:0',
  stalemate: 'loses',
  rules: [
    elimination({ leader: 'general', beaten: 'removed', stuck: 'passes', fewestPieces: 8 }),
    captureTally({ targets: [{ count: 30 }, { count: 2, piece: 'general' }] }),
  ],
  adjudication: untilNoProgress(350),
  houseRules: [],
};
