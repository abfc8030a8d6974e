import {
  BACKWARD,
  type BoardLines,
  DIAGONAL,
  FORWARD,
  ORTHOGONAL,
  type Point,
  palaceDiagonals,
  SIDEWAYS,
} from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { publicSource, ruling, source, turnedArmy } from '../definition/game-definition.js';
import { leap, step } from '../definition/patterns.js';
import { cross } from '../definition/shapes.js';
import { box, named, points, ranks } from '../definition/zones.js';
import { alliance } from '../mechanics/alliance.js';
import { checkFirst } from '../mechanics/check-first.js';
import { elimination } from '../mechanics/elimination.js';
import { neutralArmy } from '../mechanics/neutral-army.js';
import { openingLimit } from '../mechanics/opening-limit.js';
import { lettered, untilNoProgress } from './many-seats.js';
import { xiangqi } from './xiangqi.js';

const board = cross(17, 4, { style: 'points', diagonals: palaceDiagonals('i2', 'p9', 'i16', 'b9') });
const PALACE = named('the palace', box('h1', 'j3'), 'palace');
const [WU, WEI, HAN, SHU] = [
  turnedArmy('Wu', 'green', 0),
  turnedArmy('Wei', 'black', 1),
  turnedArmy('Han', 'yellow', 2),
  turnedArmy('Shu', 'red', 3),
];

const isPoint = (place: Point): boolean => board.terrain(place) === 'cell';
const WITHIN_THE_BOARD: BoardLines = {
  label: 'lines that cut no corner of the board',
  joins: (a, b) => [b, { file: a.file, rank: b.rank }, { file: b.file, rank: a.rank }].every(isPoint),
};

const LOWER_RANKS =
  'dR2dP9bP2bR/dN1dC11bC1bN/dB2dP9bP2bB/dA15bA/dK2dP9bP2bK/dA15bA/dB2dP9bP2bB/dN1dC11bC1bN/dR2dP9bP2bR/' +
  '****aP1aP1aP1aP1aP****/****1aC5aC1****/****9****/****aRaNaBaAaKaAaBaNaR****';
const SHARED_NOTES = [
  publicSource('The moves and the order of play follow chessvariants.com and a report of a written edition.'),
  ruling(
    "Soldiers that change owner keep their direction. The cannon's limit in the first round does not change what it attacks.",
  ),
  ruling('The fall, who its victor is, and the draw after 50 plies for each seat without a capture or a fall.'),
];

export const yanyiFour = derive(xiangqi, {
  id: 'yanyi-four',
  names: { en: 'Four-army yanyi', zhHant: ['三國演弈棋 (四方)'], zhHans: ['三国演弈棋 (四方)'] },
  summary: 'Four xiangqi armies on a cross of 17 × 17 points, each against all the others.',
  standing: 'reconstruction',
  notes: [
    source('Han has a full army, and all fight all.'),
    ruling('Han is set up like the others, and moves third.'),
    ...SHARED_NOTES,
  ],
  board,
  seats: lettered('wu', 'wei', 'han', 'shu'),
  armies: [WU, WEI, HAN, SHU],
  pieces: {
    king: { glyphs: [...'吳魏漢蜀'], simplified: [...'吴魏汉蜀'], area: PALACE },
    advisor: { glyphs: ['士'], area: PALACE },
    elephant: {
      glyphs: ['相'],
      aliases: undefined,
      area: named('its own country', box('e1', 'm5')),
      moves: [leap(DIAGONAL, { straight: 2, blockedBy: 'none' })],
    },
    horse: {
      glyphs: ['馬'],
      aliases: undefined,
      moves: [leap(ORTHOGONAL, { straight: 1, outward: 1, blockedBy: 'none', along: WITHIN_THE_BOARD })],
    },
    chariot: { glyphs: ['車'] },
    cannon: { glyphs: ['炮'] },
    soldier: { glyphs: ['兵'], moves: [step([...FORWARD, ...SIDEWAYS]), step(BACKWARD, { from: ranks(6, 17) })] },
  },
  start: `****cRcNcBcAcKcAcBcNcR****/****9****/****1cC5cC1****/****cP1cP1cP1cP1cP****/${LOWER_RANKS} a - - 0 1 abcd`,
  facing: undefined,
  rules: [elimination(), checkFirst(), openingLimit({ piece: 'cannon', zone: ranks(1, 4) })],
  adjudication: untilNoProgress(200),
});

export const yanyi = derive(yanyiFour, {
  id: 'yanyi',
  names: { en: 'Three Kingdoms yanyi', zhHant: ['三國演弈棋', '三國象棋'], zhHans: ['三国演弈棋', '三国象棋'] },
  summary: 'Three xiangqi armies on a cross of 17 × 17 points, and the neutral army of Han, which one of them may win.',
  notes: [
    source("The board, the three armies, and Han's emperor, cannon and three chariots."),
    ...SHARED_NOTES,
    ruling('An alliance ends when any seat goes out, so there is one winner.'),
  ],
  seats: [...lettered('wu', 'wei'), { name: 'shu', letters: 'd' }],
  armies: [WU, WEI, { ...SHU, letter: 'd' }, { ...HAN, letter: 'c' }],
  pieces: {
    king: { glyphs: [...'吳魏蜀'], simplified: [...'吴魏蜀'], armies: [0, 1, 2] },
    emperor: {
      letter: 'E',
      glyphs: ['漢'],
      simplified: ['汉'],
      armies: [3],
      area: points('i1'),
      immune: true,
      moves: [],
    },
  },
  start: `****4cE4****/****9****/****4cC4****/****2cR1cR1cR2****/${LOWER_RANKS} a - - 0 1 ab-d`,
  rules: [
    ...yanyiFour.rules,
    neutralArmy({ figurehead: 'emperor', claimant: 'horse' }),
    alliance({ envoy: 'horse', points: ['i16', 'h17', 'j17'] }),
  ],
  adjudication: untilNoProgress(150),
  opponents: 'paranoid',
});
