import { DIAGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { publicSource, ruling } from '../definition/game-definition.js';
import { step } from '../definition/patterns.js';
import { ranks } from '../definition/zones.js';
import { chess } from './chess.js';
import { pawnMoves, SILVER } from './western-moves.js';

const { king, knight, rook } = chess.pieces;

export const baoying = derive(chess, {
  id: 'baoying',
  names: { en: 'Baoying chess', zhHant: ['寶應象棋', '寶應象戲'], zhHans: ['宝应象棋', '宝应象戏'] },
  summary: 'The chess of a Tang dynasty tale, played here with the board and moves of makruk.',
  standing: 'reconstruction',
  notes: [
    publicSource(
      'Wikipedia infers from the tale six kinds of piece, a set-up on the first and third ranks, and early promotion.',
    ),
    ruling(
      "The rules are lost. Board, set-up and moves are makruk's, without its counting rules; a side with no move loses.",
    ),
  ],
  pieces: {
    queen: null,
    rook: null,
    bishop: null,
    knight: null,
    pawn: null,
    king: { ...king, glyphs: ['將'], simplified: ['将'] },
    counsellor: { letter: 'M', glyphs: ['士'], moves: [step(DIAGONAL)] },
    elephant: { letter: 'S', glyphs: ['象'], moves: [SILVER] },
    horse: knight,
    chariot: rook,
    soldier: {
      letter: 'P',
      glyphs: ['卒'],
      stands: ranks(1, 5),
      moves: pawnMoves({}),
      promotion: { zone: ranks(6), to: ['counsellor'] },
      makesProgress: true,
    },
  },
  start: 'rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1',
  stalemate: 'loses',
  rules: [],
  adjudication: { repetition: 'perpetual-check', dead: undefined, bareRoyalsPlayOn: true },
});
