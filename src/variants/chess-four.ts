import { type BoardLines, DIAGONAL, FORWARD, SIDEWAYS } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { ruling, source, turnedArmy } from '../definition/game-definition.js';
import { leap, type MoveCondition, step } from '../definition/patterns.js';
import { cross } from '../definition/shapes.js';
import { named, ranks } from '../definition/zones.js';
import { castling } from '../mechanics/castling.js';
import { elimination } from '../mechanics/elimination.js';
import { firstMove } from '../mechanics/first-move.js';
import { chess } from './chess.js';
import { lettered, untilNoProgress } from './many-seats.js';

const board = cross(12, 2, { style: 'squares' });
const HOME = named('its own home', ranks(1, 2));
const reach: MoveCondition = { label: 'never into its own home', allows: (_, to) => !HOME.has(to) };
const SQUARES: BoardLines = { label: 'squares of the board', joins: (_, to) => board.terrain(to) === 'cell' };

export const chessFour = derive(chess, {
  id: 'chess-four',
  names: { en: 'Four-nation chess', zhHant: ['四國西洋棋'], zhHans: ['四国西洋棋'] },
  summary:
    'Four chess armies, each in a home beside the chessboard, with pawns that move diagonally and capture straight.',
  standing: 'reconstruction',
  notes: [
    source("A home on each side of the board, the pawn's moves, and that all else is as in chess."),
    ruling('A home is 8 × 2, and each queen stands to the left of its king. Knights leap over a missing corner.'),
    ruling('With two seats in, stalemate is a draw. So are 200 plies without a capture or a fall.'),
  ],
  board,
  seats: lettered('south', 'east', 'north', 'west'),
  armies: [
    turnedArmy('South', 'white', 0),
    turnedArmy('East', 'red', 1),
    turnedArmy('North', 'black', 2),
    turnedArmy('West', 'blue', 3),
  ],
  pieces: {
    pawn: {
      stands: undefined,
      promotion: undefined,
      makesProgress: false,
      moves: [
        step(DIAGONAL, { only: 'move', reach }),
        leap(DIAGONAL, { straight: 2, only: 'move', from: HOME, along: SQUARES, reach }),
        step([...FORWARD, ...SIDEWAYS], { only: 'capture' }),
      ],
    },
  },
  start:
    '**cRcNcBcKcQcBcNcR**/**cPcPcPcPcPcPcPcP**/dRdP8bPbR/dNdP8bPbN/dBdP8bPbB/dQdP8bPbK/dKdP8bPbQ/dBdP8bPbB/' +
    'dNdP8bPbN/dRdP8bPbR/**aPaPaPaPaPaPaPaP**/**aRaNaBaQaKaBaNaR** a aKaQbKbQcKcQdKdQ - 0 1 abcd',
  rules: [
    castling({
      king: 'king',
      rook: 'rook',
      wings: [
        { letter: 'K', king: ['g1', 'i1'], rook: ['j1', 'h1'] },
        { letter: 'Q', king: ['g1', 'e1'], rook: ['c1', 'f1'] },
      ],
    }),
    firstMove({ piece: 'pawn', home: HOME }),
    elimination({ beaten: 'removed', stuck: 'falls-in-check' }),
  ],
  adjudication: untilNoProgress(200),
  opponents: 'paranoid',
});
