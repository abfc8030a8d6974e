import type { Definition } from '../core/mechanic.js';
import { grid, ORTHOGONAL } from '../definition/board.js';
import { derive } from '../definition/edit.js';
import { type PieceDefinition, publicSource, ruling, source } from '../definition/game-definition.js';
import { hop, step } from '../definition/patterns.js';
import { joined, msg, pieceName } from '../definition/phrase.js';
import { armyByReveal } from '../mechanics/army-by-reveal.js';
import { drawAndDrop } from '../mechanics/draw-and-drop.js';
import { extinction } from '../mechanics/extinction.js';
import { flip } from '../mechanics/flip.js';
import { pool } from '../mechanics/pool.js';
import { xiangqi } from './xiangqi.js';

/** One army of a xiangqi set. */
export const SET = { king: 1, advisor: 2, elephant: 2, chariot: 2, horse: 2, cannon: 2, soldier: 5 };
export const FULL_POOL = 'K1A2B2R2N2C2P5k1a2b2r2n2c2p5';

const TAIWAN_ORDER = ['king', 'advisor', 'elephant', 'chariot', 'horse', 'cannon', 'soldier'];
const CANTON_ORDER = ['king', 'chariot', 'horse', 'cannon', 'advisor', 'elephant', 'soldier'];

/** The pieces that each piece may capture besides those that it outranks: for both colours, or for each. */
type ExtraVictims = Readonly<Record<string, readonly string[]>>;

/** Pieces that step orthogonally, and take their equals and all below them, except that a king never takes a soldier. */
function ranked(order: readonly string[], upsets: ExtraVictims): Record<string, PieceDefinition> {
  return Object.fromEntries(
    Object.keys(SET).map((name) => {
      const { letter, glyphs, simplified } = xiangqi.pieces[name];
      const below = order.slice(order.indexOf(name)).filter((victim) => name !== 'king' || victim !== 'soldier');
      const extra = upsets[name] ?? [];
      const [red, black] = extra.map(pieceName);
      const byColour = red && black ? [msg`for Red ${red}`, msg`for Black ${black}`] : extra.map(pieceName);
      const takes = {
        label: msg`It takes: ${joined([...below.map(pieceName), ...byColour])}.`,
        allows: (victim: string, army: number) => below.includes(victim) || victim === (extra[army] ?? extra[0]),
      };
      return [name, { letter, glyphs, simplified, moves: [step(ORTHOGONAL)], takes }];
    }),
  );
}

const SOLDIER_TAKES_KING = { soldier: ['king'] };
const SHARED_RULES = [armyByReveal(), extinction({ result: 'loses' })];
const SHARED_NOTES = [
  publicSource('Steps are orthogonal, captures are never forced, and 60 plies without a reveal or capture draw.'),
  ruling('In a FEN and a result, the two sides are the first and second seat, whatever their colours.'),
];

export const banqi: Definition = {
  id: 'banqi',
  names: { en: 'Banqi', zhHant: ['暗棋'], zhHans: ['暗棋'] },
  summary: "Taiwan's half-board game: 32 pieces shuffled face down, each taking those of lower rank.",
  standing: 'sourced',
  notes: [
    source('A turn is a flip, a step or a capture, and a seat loses when all its pieces are captured.'),
    publicSource("The order of rank and the cannon's hop are those of Taiwan's computer tournaments."),
    ...SHARED_NOTES,
  ],
  board: grid(8, 4, { style: 'squares' }),
  seats: [
    { name: 'First', letters: 'w' },
    { name: 'Second', letters: 'b' },
  ],
  armies: [
    { ...xiangqi.armies[0], letter: 'r' },
    { ...xiangqi.armies[1], letter: 'b' },
  ],
  pieces: {
    ...ranked(TAIWAN_ORDER, SOLDIER_TAKES_KING),
    cannon: {
      ...xiangqi.pieces.cannon,
      moves: [step(ORTHOGONAL, { only: 'move' }), hop(ORTHOGONAL, { only: 'capture' })],
    },
    'face-down piece': { letter: 'X', glyphs: ['●'], armies: [], moves: [] },
  },
  start: `XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX w ${FULL_POOL} -- 0 1`,
  stalemate: 'loses',
  rules: [pool({ set: SET, faceDown: 'face-down piece' }), flip(), ...SHARED_RULES],
  adjudication: { repetition: 'draw', noProgressPlies: 60, promotionIsProgress: true },
  houseRules: ['chain-captures', 'blind-captures'],
};

export const banqiNorth = derive(banqi, {
  id: 'banqi-north',
  kin: 'banqi',
  names: { en: 'Northern banqi', zhHant: ['北方暗棋', '暗棋'], zhHans: ['北方暗棋', '暗棋'] },
  summary: 'Banqi in which the cannon is an ordinary piece.',
  notes: [source('The order of rank, and that the cannon does not hop.'), ...SHARED_NOTES],
  pieces: ranked(TAIWAN_ORDER, SOLDIER_TAKES_KING),
  houseRules: banqi.houseRules,
});

export const banqiHongkong = derive(banqi, {
  id: 'banqi-hongkong',
  kin: 'banqi',
  names: { en: 'Hong Kong banqi', zhHant: ['香港盲棋', '盲棋'], zhHans: ['香港盲棋', '盲棋'] },
  summary: 'Banqi in which chariot, horse and cannon outrank advisor and elephant, and the cannon does not hop.',
  notes: [source('The order of rank, and that the cannon does not hop.'), ...SHARED_NOTES],
  pieces: ranked(CANTON_ORDER, SOLDIER_TAKES_KING),
  houseRules: banqi.houseRules,
});

export const banqiGuangdong = derive(banqi, {
  id: 'banqi-guangdong',
  kin: 'banqi',
  names: { en: 'Guangdong banqi', zhHant: ['廣東盲棋', '盲棋'], zhHans: ['广东盲棋', '盲棋'] },
  summary: 'Hong Kong banqi in which each low piece has one higher victim.',
  notes: [
    source("The advisor takes the king, the elephant the chariot, Red's soldier the horse and Black's the cannon."),
    ruling('Nothing else changes: the chariot still takes the elephant, and the king still does not take a soldier.'),
    ...SHARED_NOTES,
  ],
  pieces: ranked(CANTON_ORDER, { advisor: ['king'], elephant: ['chariot'], soldier: ['horse', 'cannon'] }),
  houseRules: banqi.houseRules,
});

export const luoqi = derive(banqi, {
  id: 'luoqi',
  names: { en: 'Luoqi', zhHant: ['落棋'], zhHans: ['落棋'] },
  summary: 'Banqi on a board that starts empty: pieces are drawn and dropped rather than flipped.',
  notes: [
    source('In a turn a seat moves one of its pieces, or takes one of the 32 and puts it face up on any cell.'),
    ruling(
      'Taking is blind, and both seats see the piece before its cell is chosen. The first piece drawn decides the colours.',
    ),
    ...SHARED_NOTES,
  ],
  pieces: { 'face-down piece': null },
  start: `8/8/8/8 w ${FULL_POOL} -- 0 1`,
  rules: [pool({ set: SET }), drawAndDrop(), ...SHARED_RULES],
  houseRules: ['chain-captures'],
});
