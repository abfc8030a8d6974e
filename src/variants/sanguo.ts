import {
  BACKWARD,
  type BoardLines,
  DIAGONALLY_BACKWARD,
  DIAGONALLY_FORWARD,
  FORWARD,
  ORTHOGONAL,
  type Point,
  palaceDiagonals,
  SIDEWAYS,
} from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { publicSource, ruling, source } from '../definition/game-definition.js';
import { hop, leap, slide, step } from '../definition/patterns.js';
import { halfArmy, joinedHalves } from '../definition/shapes.js';
import { named, ranks } from '../definition/zones.js';
import { elimination } from '../mechanics/elimination.js';
import { lettered, untilNoProgress } from './many-seats.js';
import { OWN_HALF, xiangqi } from './xiangqi.js';

const HALF = 5;
const ABROAD = named('another half', ranks(6, 15), 'bank');
const board = joinedHalves(3, 9, HALF);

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
  seats: lettered('shu', 'wu', 'wei'),
  armies: [halfArmy('Shu', 'red', 0), halfArmy('Wu', 'green', 1), halfArmy('Wei', 'blue', 2)],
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
  adjudication: untilNoProgress(150),
});

const crosses = (a: Point, b: Point): boolean => Math.floor(a.rank / HALF) !== Math.floor(b.rank / HALF);
const isCoastal = ({ file }: Point): boolean => file >= 3 && file <= 5;
const SEA: BoardLines = { label: 'the sea', joins: (a, b) => crosses(a, b) && isCoastal(a) && isCoastal(b) };
const BY_LAND = {
  along: { label: 'lines that do not cross the sea', joins: (a: Point, b: Point) => !SEA.joins(a, b) },
};
const BY_SEA = {
  along: {
    label: 'lines that cross no mountain or city',
    joins: (a: Point, b: Point) => !crosses(a, b) || SEA.joins(a, b),
  },
};

export const sanyou = derive(sanguo, {
  id: 'sanyou',
  names: { en: 'Game of the Three Friends', zhHant: ['三友棋'], zhHans: ['三友棋'] },
  summary:
    'The board of sanguo with fires and flags, and with terrain: a crossing between files d-f is by sea, and any other ' +
    'by land. Chariots and horses cross only by land, and cannons only by sea.',
  standing: 'reconstruction',
  notes: [
    source("The terrain and whom it stops, the fire and the flag, and that the victor takes over the loser's pieces."),
    publicSource(
      'The board has 135 points. At home the flag goes exactly two points forward, and abroad as a chariot.',
    ),
    ruling('The triangle between the halves has no points: its sea, mountains and cities only decide who may cross.'),
    ruling("A fire's forward is a soldier's. A flag may cross between the other two halves, by land or sea."),
    ruling('Lines, facing, the fall and the draw after 150 plies are as in sanguo.'),
  ],
  board: { ...sanguo.board, drawing: { ...sanguo.board.drawing, seaLines: SEA } },
  pieces: {
    bannerman: null,
    horse: { moves: [leap(ORTHOGONAL, { straight: 1, outward: 1, ...BY_LAND })] },
    chariot: { moves: [slide(ORTHOGONAL, BY_LAND)] },
    cannon: {
      moves: [slide(ORTHOGONAL, { only: 'move', ...BY_SEA }), hop(ORTHOGONAL, { only: 'capture', ...BY_SEA })],
    },
    fire: {
      letter: 'F',
      glyphs: ['火'],
      moves: [step(DIAGONALLY_FORWARD, { from: OWN_HALF }), step(DIAGONALLY_BACKWARD, { from: ABROAD })],
    },
    flag: {
      letter: 'Q',
      glyphs: ['旗'],
      moves: [
        leap(FORWARD, { straight: 2, from: OWN_HALF }),
        slide(ORTHOGONAL, {
          from: ABROAD,
          reach: { label: 'never back into its own half', allows: (_, to) => ABROAD.has(to) },
        }),
      ],
    },
  },
  start:
    '9/cP1cF1cP1cF1cP/1cC1cQ1cQ1cC1/9/cRcNcBcAcKcAcBcNcR/9/bP1bF1bP1bF1bP/1bC1bQ1bQ1bC1/9/bRbNbBbAbKbAbBbNbR/' +
    '9/aP1aF1aP1aF1aP/1aC1aQ1aQ1aC1/9/aRaNaBaAaKaAaBaNaR a - - 0 1 abc',
  opponents: 'paranoid',
});
