import type { Definition } from '../core/mechanic.js';
import { DIAGONAL, grid, ORTHOGONAL } from '../definition/board.js';
import { nearArmy, type PieceDefinition, publicSource, ruling } from '../definition/game-definition.js';
import { leap, type Pattern, slide, step } from '../definition/patterns.js';
import { armyByReveal } from '../mechanics/army-by-reveal.js';
import { extinction } from '../mechanics/extinction.js';
import { flip } from '../mechanics/flip.js';
import { pool } from '../mechanics/pool.js';
import { skipStuck } from '../mechanics/skip-stuck.js';
import { banqi, FULL_POOL, SET } from './banqi.js';
import { lettered, untilNoProgress } from './many-seats.js';
import { KNIGHT } from './western-moves.js';
import { xiangqi } from './xiangqi.js';

/** A piece of the first army, which has the kings and soldiers of both colours. They stay different outcomes. */
function ofEitherColour(spelling: string, glyph: string, moves: Pattern[]): PieceDefinition {
  return { letter: spelling.toUpperCase(), spellings: [spelling], glyphs: [glyph], armies: [0], moves };
}

/** A piece of the red and black armies. */
function byColour(name: string, moves = xiangqi.pieces[name].moves): PieceDefinition {
  const { letter, glyphs, simplified } = xiangqi.pieces[name];
  return {
    letter,
    spellings: [letter, letter, letter.toLowerCase()],
    glyphs: [glyphs[0], ...glyphs],
    simplified,
    armies: [1, 2],
    moves,
  };
}

export const banqiThree: Definition = {
  id: 'banqi-three',
  names: { en: 'Three Kingdoms banqi', zhHant: ['三國暗棋'], zhHans: ['三国暗棋'] },
  summary:
    'Banqi for three, on the points of half a xiangqi board. The kings and soldiers of both colours are one army, and ' +
    'the other red and black pieces one each. Any piece takes any enemy.',
  standing: 'sourced',
  notes: [
    publicSource('The board, the three armies, the moves, and that a seat with no move is skipped.'),
    ruling('The game is drawn when no seat can move, or after 60 plies without a flip or a capture.'),
  ],
  board: grid(9, 5, { style: 'points' }),
  seats: lettered('first', 'second', 'third'),
  armies: [
    { ...nearArmy('Kings', 'green'), letter: 'k' },
    { ...nearArmy('Red', 'red'), letter: 'r' },
    { ...nearArmy('Black', 'black'), letter: 'b' },
  ],
  pieces: {
    'red king': { ...ofEitherColour('K', '帥', [slide(ORTHOGONAL)]), simplified: ['帅'] },
    'black king': { ...ofEitherColour('k', '將', [slide(ORTHOGONAL)]), simplified: ['将'] },
    advisor: byColour('advisor'),
    elephant: byColour('elephant', [leap(DIAGONAL, { straight: 2, blockedBy: 'none' })]),
    chariot: byColour('chariot'),
    horse: byColour('horse', [KNIGHT]),
    cannon: byColour('cannon'),
    'red soldier': ofEitherColour('P', '兵', [step(ORTHOGONAL)]),
    'black soldier': ofEitherColour('p', '卒', [step(ORTHOGONAL)]),
    'face-down piece': banqi.pieces['face-down piece'],
  },
  start: `XXXX1XXXX/XXXX1XXXX/9/XXXX1XXXX/XXXX1XXXX a ${FULL_POOL} --- 0 1`,
  stalemate: 'draws',
  rules: [
    pool({
      set: {
        'red king': SET.king,
        'black king': SET.king,
        advisor: SET.advisor,
        elephant: SET.elephant,
        chariot: SET.chariot,
        horse: SET.horse,
        cannon: SET.cannon,
        'red soldier': SET.soldier,
        'black soldier': SET.soldier,
      },
      faceDown: 'face-down piece',
    }),
    flip(),
    armyByReveal(),
    extinction({ result: 'loses' }),
    skipStuck(),
  ],
  adjudication: untilNoProgress(60),
  houseRules: [],
};
