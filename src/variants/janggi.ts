import type { Definition } from '../core/mechanic.js';
import {
  type BoardLines,
  DIAGONAL,
  DIAGONALLY_FORWARD,
  FORWARD,
  fromMap,
  grid,
  ORTHOGONAL,
  palaceDiagonals,
  SIDEWAYS,
} from '../definition/board.js';
import { derive } from '../definition/edit.js';
import {
  farArmy,
  nearArmy,
  type PieceDefinition,
  publicSource,
  ruling,
  source,
} from '../definition/game-definition.js';
import { hop, leap, slide, step } from '../definition/patterns.js';
import { faceOff } from '../mechanics/face-off.js';
import { pass } from '../mechanics/pass.js';
import { PALACE } from './xiangqi.js';

/** Janggi's pieces on a board with these palace diagonals. */
export function janggiPieces(along: BoardLines): Record<string, PieceDefinition> {
  const palaceSteps = [step(ORTHOGONAL), step(DIAGONAL, { along })];
  return {
    king: {
      letter: 'K',
      glyphs: ['楚', '漢'],
      simplified: ['楚', '汉'],
      royal: true,
      area: PALACE,
      moves: palaceSteps,
    },
    advisor: { letter: 'A', glyphs: ['士'], area: PALACE, moves: palaceSteps },
    elephant: { letter: 'B', aliases: 'E', glyphs: ['象'], moves: [leap(ORTHOGONAL, { straight: 1, outward: 2 })] },
    horse: {
      letter: 'N',
      aliases: 'H',
      glyphs: ['馬'],
      simplified: ['马'],
      moves: [leap(ORTHOGONAL, { straight: 1, outward: 1 })],
    },
    chariot: {
      letter: 'R',
      glyphs: ['車'],
      simplified: ['车'],
      moves: [slide(ORTHOGONAL), slide(DIAGONAL, { along })],
    },
    cannon: {
      letter: 'C',
      glyphs: ['包'],
      moves: [hop(ORTHOGONAL), hop(DIAGONAL, { along })],
      neverScreens: true,
      takes: { label: 'It never captures a cannon.', allows: (victim) => victim !== 'cannon' },
    },
    soldier: {
      letter: 'P',
      glyphs: ['卒', '兵'],
      moves: [step([...FORWARD, ...SIDEWAYS]), step(DIAGONALLY_FORWARD, { along })],
    },
  };
}

const DIAGONALS = palaceDiagonals('e2', 'e9');

export const janggi: Definition = {
  id: 'janggi',
  names: { en: 'Janggi', zhHant: ['朝鮮象棋', '韓國將棋'], zhHans: ['朝鲜象棋', '韩国将棋'], other: ['장기'] },
  summary: 'Korean chess: no river, long elephants, cannons that always hop, passing, and points in place of draws.',
  standing: 'sourced',
  notes: [
    publicSource(
      'The rules are those of Fairy-Stockfish. A set-up with horses and elephants swapped is given as a FEN.',
    ),
    ruling('No position is dead: with only kings and advisors left, the sides pass and count.'),
  ],
  board: grid(9, 10, { style: 'points', diagonals: DIAGONALS }),
  seats: [
    { name: 'Cho', letters: 'wr' },
    { name: 'Han', letters: 'b' },
  ],
  armies: [nearArmy('Cho', 'blue'), farArmy('Han', 'red')],
  pieces: janggiPieces(DIAGONALS),
  start: 'rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1',
  facing: { headings: [0, 4], forbidden: false },
  stalemate: 'loses',
  rules: [pass({ when: 'at-will' }), faceOff()],
  adjudication: {
    repetition: 'perpetual-check',
    noProgressPlies: 100,
    promotionIsProgress: true,
    points: { pieces: { chariot: 13, cannon: 7, horse: 5, elephant: 3, advisor: 3, soldier: 2 }, bonus: [0, 1.5] },
  },
  houseRules: ['drops'],
};

const FORM_NOTES = [
  publicSource('The rules are those that Fairy-Stockfish gives the same name.'),
  ruling('With only kings and advisors left, the sides pass.'),
];
const WITHOUT_BIKJANG = { facing: undefined, rules: [pass({ when: 'at-will' })] };

export const janggiModern = derive(janggi, {
  id: 'janggimodern',
  names: { en: 'Modern janggi', zhHant: ['現代朝鮮象棋'], zhHans: ['现代朝鲜象棋'] },
  summary: "Janggi as Korea's servers play it: the kings may face, and a piece may not keep moving back and forth.",
  notes: FORM_NOTES,
  ...WITHOUT_BIKJANG,
  adjudication: { shuttleLoses: true, repetitions: 4, noProgressPlies: 200 },
  kin: janggi.id,
  houseRules: janggi.houseRules,
});

export const janggiCasual = derive(janggi, {
  id: 'janggicasual',
  names: { en: 'Casual janggi', zhHant: ['休閒朝鮮象棋'], zhHans: ['休闲朝鲜象棋'] },
  summary: 'Janggi in which the kings may face, and no points are counted.',
  notes: FORM_NOTES,
  ...WITHOUT_BIKJANG,
  adjudication: { points: undefined },
  kin: janggi.id,
  houseRules: janggi.houseRules,
});

export const janggiTraditional = derive(janggi, {
  id: 'janggitraditional',
  names: { en: 'Traditional janggi', zhHant: ['傳統朝鮮象棋'], zhHans: ['传统朝鲜象棋'] },
  summary: 'Janggi in which no points are counted, so that an accepted bikjang is a draw.',
  notes: FORM_NOTES,
  adjudication: { points: undefined },
  kin: janggi.id,
  houseRules: janggi.houseRules,
});

const KOREAN_DIAGONALS = palaceDiagonals('e2', 'e11');
const koreanPieces = janggiPieces(KOREAN_DIAGONALS);

export const chaohan = derive(janggi, {
  id: 'chaohan',
  names: { en: 'Two Koreas chess', zhHant: ['朝韓象棋'], zhHans: ['朝韩象棋'] },
  summary: 'Janggi on a map of Korea, whose sea may be crossed but not stood on.',
  standing: 'reconstruction',
  notes: [
    source(
      "No piece stands on the sea. Straight moves cross it, and leaps step over it. The river has no effect. All else is janggi's.",
    ),
    ruling('The map is lost. This board of 92 points, its palaces and the set-up are ours.'),
    ruling('Sea counts as an empty point in every way, except that no move ends on it; so a soldier cannot cross it.'),
  ],
  board: fromMap(
    [
      '~~.......',
      '~........',
      '~........',
      '.........',
      '........~',
      '~......~~',
      '~~......~',
      '~........',
      '.........',
      '........~',
      '........~',
      '.......~~',
    ],
    { style: 'points', rivers: [6], riverName: '三八河', diagonals: KOREAN_DIAGONALS },
  ),
  pieces: { ...koreanPieces, king: { ...koreanPieces.king, glyphs: ['首', '壤'], simplified: undefined } },
  start: '**ba1abnr/*rn1k4/*c5c1/p1p1p1p1p/8*/*6**/**6*/*8/P1P1P1P1P/1C5C*/4K1NR*/RNBA1AB** w - - 0 1',
});
