import type { Definition } from '../core/mechanic.js';
import { DIAGONAL, EVERY_WAY, grid, ORTHOGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import {
  farArmy,
  knownResult,
  nearArmy,
  type PlacedPiece,
  publicSource,
  ruling,
  source,
} from '../definition/game-definition.js';
import { movesOf, slide, step } from '../definition/patterns.js';
import { ranks } from '../definition/zones.js';
import { castling } from '../mechanics/castling.js';
import { enPassant } from '../mechanics/en-passant.js';
import { extinction } from '../mechanics/extinction.js';
import { extraPly } from '../mechanics/extra-ply.js';
import { forcedCapture } from '../mechanics/forced-capture.js';
import { vitalPiece } from '../mechanics/vital-piece.js';
import { shuffledCastling } from './house-rules/shuffled-castling.js';
import { KNIGHT, pawnMoves } from './western-moves.js';

const CASTLING = castling({
  king: 'king',
  rook: 'rook',
  wings: [
    { letter: 'K', king: ['e1', 'g1'], rook: ['h1', 'f1'] },
    { letter: 'Q', king: ['e1', 'c1'], rook: ['a1', 'd1'] },
  ],
});
const PAWN_RANK = ranks(2);
const EN_PASSANT = enPassant();
const OFFICERS = ['queen', 'rook', 'bishop', 'knight'];

function cannotMate(pieces: readonly PlacedPiece[]): boolean {
  const minors = pieces.filter(({ piece }) => piece !== 'king');
  const colours = new Set(minors.map(({ point }) => (point.file + point.rank) % 2));
  return minors.length <= 1 || (colours.size === 1 && minors.every(({ piece }) => piece === 'bishop'));
}

export const chess: Definition = {
  id: 'chess',
  names: { en: 'Chess', zhHant: ['西洋棋', '國際象棋'], zhHans: ['西洋棋', '国际象棋'], other: ['standard', 'normal'] },
  summary: 'Western chess.',
  standing: 'sourced',
  notes: [
    publicSource('The FIDE Laws of Chess.'),
    ruling('Draws need no claim, and only the dead positions listed above are recognised.'),
  ],
  board: grid(8, 8, { style: 'squares' }),
  seats: [
    { name: 'White', letters: 'w' },
    { name: 'Black', letters: 'b' },
  ],
  armies: [nearArmy('White', 'white'), farArmy('Black', 'black')],
  pieces: {
    king: { letter: 'K', glyphs: ['王'], royal: true, moves: [step(EVERY_WAY)] },
    queen: { letter: 'Q', glyphs: ['后'], moves: [slide(EVERY_WAY)] },
    rook: { letter: 'R', glyphs: ['車'], simplified: ['车'], moves: [slide(ORTHOGONAL)] },
    bishop: { letter: 'B', glyphs: ['象'], moves: [slide(DIAGONAL)] },
    knight: { letter: 'N', glyphs: ['馬'], simplified: ['马'], moves: [KNIGHT] },
    pawn: {
      letter: 'P',
      glyphs: ['兵'],
      stands: ranks(2, 7),
      moves: pawnMoves({ doubleStepFrom: PAWN_RANK }),
      promotion: { zone: ranks(8), to: OFFICERS },
      makesProgress: true,
    },
  },
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  stalemate: 'draws',
  rules: [CASTLING, EN_PASSANT],
  adjudication: {
    repetition: 'draw',
    noProgressPlies: 100,
    promotionIsProgress: true,
    dead: {
      label: 'besides the kings there is nothing, one knight, or only bishops on one colour',
      among: ['king', 'bishop', 'knight'],
      when: cannotMate,
    },
  },
  houseRules: [shuffledCastling.id],
};

const LOSING_RULES = [EN_PASSANT, forcedCapture(), extinction({ result: 'wins' })];
const NO_DEAD_MATERIAL = ruling(
  'There is no dead material: opposite-coloured bishops play on until a limit ends the game.',
);

export const losing = derive(chess, {
  id: 'losing',
  kin: 'antichess',
  names: { en: 'Losing chess', zhHant: ['棄子西洋棋'], zhHans: ['弃子西洋棋'] },
  summary: 'Captures are compulsory, and the side that loses all its pieces wins. Stalemate is a draw.',
  notes: [
    source('The king is an ordinary piece, a side that can capture must, and stalemate is a draw.'),
    ruling('A pawn may also promote to a king.'),
    NO_DEAD_MATERIAL,
  ],
  pieces: { king: { royal: false }, pawn: { promotion: { zone: ranks(8), to: [...OFFICERS, 'king'] } } },
  rules: [CASTLING, ...LOSING_RULES],
  houseRules: chess.houseRules,
  adjudication: { dead: undefined },
});

export const giveaway = derive(losing, {
  id: 'giveaway',
  kin: 'antichess',
  names: { ...losing.names, en: 'Giveaway chess' },
  summary: 'Losing chess in which a side with no move wins.',
  notes: [publicSource('The rules are those of Fairy-Stockfish.'), NO_DEAD_MATERIAL],
  stalemate: 'wins',
  houseRules: chess.houseRules,
});

export const antichess = derive(giveaway, {
  id: 'antichess',
  names: { ...losing.names, en: 'Antichess' },
  summary: 'Losing chess without castling, in which a side with no move wins.',
  notes: [
    ...giveaway.notes,
    knownResult(
      'The game is decided from the start: Mark Watkins proved in 2016 that 1. e3 wins for White. No short search finds the win.',
    ),
  ],
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1',
  rules: LOSING_RULES,
});

export const maharajah = derive(chess, {
  id: 'maharajah',
  names: { en: 'Maharajah and the sepoys', zhHant: ['大君棋'], zhHans: ['大君棋'] },
  summary: 'One piece that moves as queen or knight, against the whole black army.',
  notes: [
    source('White wins by mating Black, and loses when the maharajah is captured.'),
    publicSource("As in Fairy-Stockfish's sample, the maharajah is White's, starts on e1 and moves first."),
    ruling('Check does not bind White. Black plays by all the rules of chess, and there is no dead material.'),
    knownResult(
      'The game is decided from the start: Black can force a win, by advancing so that every piece stays protected.',
    ),
  ],
  pieces: {
    ...Object.fromEntries(Object.keys(chess.pieces).map((name) => [name, { armies: [1] }])),
    maharajah: { letter: 'M', glyphs: ['君'], armies: [0], moves: [movesOf('queen', 'knight')] },
  },
  start: 'rnbqkbnr/pppppppp/8/8/8/8/8/4M3 w kq - 0 1',
  rules: [CASTLING, vitalPiece({ piece: 'maharajah' })],
  houseRules: chess.houseRules,
  adjudication: { dead: undefined },
});

export const marseillais = derive(chess, {
  id: 'marseillais',
  names: { en: 'Marseillais chess', zhHant: ['馬賽象棋'], zhHans: ['马赛象棋'] },
  summary: "Chess with two moves a turn, except on White's first.",
  notes: [
    publicSource('The double turn and its en passant follow Wikipedia.'),
    ruling(
      "We play the balanced game, in which White's first turn is one ply. For the older game, drop the start FEN's last field.",
    ),
    ruling('The second ply may undo the first. Having no move on the second ply is stalemate too.'),
    ruling('En passant is lost if the second ply moved that pawn again or filled the skipped square.'),
  ],
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 2',
  rules: [CASTLING, enPassant({ lasts: 'turn' }), extraPly()],
  houseRules: chess.houseRules,
});
