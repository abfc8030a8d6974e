import type { Definition } from '../core/mechanic.js';
import { grid, type Point } from '../definition/board.js';
import { type Army, ruling, source } from '../definition/game-definition.js';
import { hop, leap, type MoveCondition, slide, step } from '../definition/patterns.js';
import { msg } from '../definition/phrase.js';
import { LATTICE_DIAGONALS, LATTICE_STEPS, triangular } from '../definition/shapes.js';
import type { Zone } from '../definition/zones.js';
import { checkFirst } from '../mechanics/check-first.js';
import { elimination } from '../mechanics/elimination.js';
import { mostArmies } from '../mechanics/most-armies.js';
import { waitingSeat } from '../mechanics/waiting-seat.js';
import { lettered, untilNoProgress } from './many-seats.js';

/** How many lines each country has outside the hub. */
const DEPTH = 7;

/** For each army, how far a place lies beyond the end of its country: negative within it. */
const coordinates = ({ file, rank }: Point): number[] => [rank - DEPTH, 2 * DEPTH + 1 - file - rank, file - DEPTH];

function isPoint(place: Point): boolean {
  const inside = coordinates(place).filter((each) => each < 0);
  return inside.length <= 1 && inside.every((each) => each >= -DEPTH);
}

/** The hub belongs to no country. */
function country(place: Point): number | undefined {
  const army = coordinates(place).findIndex((each) => each < 0);
  return army < 0 ? undefined : army;
}

const ABROAD: Zone = { label: msg`another army's country`, has: (place) => (country(place) ?? 0) > 0 };

const reach: MoveCondition = {
  label: "crossing only the border on its side of its country's centre line",
  allows(from, to) {
    const [left, entered] = [country(from), country(to)];
    if (left === undefined || entered === undefined || left === entered) return true;
    return coordinates(from)[entered] <= coordinates(from)[3 - left - entered];
  },
};

function army(name: string, colour: Army['colour'], index: number): Army {
  return {
    name,
    colour,
    forward: (12 - 4 * index) % 12,
    view: (place) => ({ file: coordinates(place)[(index + 2) % 3] + DEPTH, rank: coordinates(place)[index] + DEPTH }),
  };
}

const SOLDIERS = ['兵', '卒', '勇'];
const FORWARD_STEPS = [1, 11];

export const dingqi: Definition = {
  id: 'dingqi',
  names: { en: 'Tripod chess', zhHant: ['鼎棋'], zhHans: ['鼎棋'] },
  summary:
    'Three triangular countries that overlap at a hub, with mountains between them. Every point has six neighbours, ' +
    'and a diagonal goes between two of them to the next point.',
  standing: 'reconstruction',
  notes: [
    source('The three triangles, the set-up, the moves, the borders, the seat that waits, and that no win is shared.'),
    ruling('The points form one triangular lattice. A line ends at a mountain, and a leap passes only over points.'),
    ruling("A soldier is promoted by a move that ends in another army's country. Moves to and from the hub are free."),
    ruling('The fall stands for the capture of a king that cannot be saved, and the limit is 150 plies.'),
  ],
  board: triangular({
    ...grid(16, 16, { style: 'points', country }),
    terrain: (place) => (isPoint(place) ? 'cell' : 'hole'),
  }),
  seats: lettered('red', 'yellow', 'blue'),
  armies: [army('Red', 'red', 0), army('Yellow', 'yellow', 1), army('Blue', 'blue', 2)],
  pieces: {
    king: {
      letter: 'K',
      glyphs: ['帥'],
      simplified: ['帅'],
      royal: true,
      moves: [step(LATTICE_STEPS, { reach }), step(LATTICE_DIAGONALS, { reach })],
    },
    advisor: { letter: 'A', glyphs: ['士'], moves: [step(LATTICE_DIAGONALS, { reach })] },
    elephant: {
      letter: 'B',
      glyphs: ['相'],
      moves: [leap(LATTICE_DIAGONALS, { straight: 2, blockedBy: 'none', reach })],
    },
    horse: {
      letter: 'N',
      glyphs: ['馬'],
      simplified: ['马'],
      moves: [{ shape: 'leap', headings: LATTICE_STEPS, turns: [0, 2, -2], blockedBy: 'none', reach }],
    },
    chariot: { letter: 'R', glyphs: ['車'], simplified: ['车'], moves: [slide(LATTICE_STEPS, { reach })] },
    cannon: {
      letter: 'C',
      glyphs: ['炮'],
      moves: [slide(LATTICE_STEPS, { only: 'move', reach }), hop(LATTICE_STEPS, { only: 'capture', reach })],
    },
    soldier: {
      letter: 'P',
      glyphs: SOLDIERS,
      moves: [step(LATTICE_STEPS, { only: 'move', reach }), step(FORWARD_STEPS, { only: 'capture', reach })],
      promotion: { zone: ABROAD, to: ['promoted soldier'] },
    },
    'promoted soldier': { letter: 'W', glyphs: SOLDIERS, moves: [step(LATTICE_STEPS, { reach })] },
  },
  start:
    'cR******bR********/cN1*****1bN*******/cB2****2bB******/cA1cCcP***bPbC1bA*****/cK2cP1**1bP2bK****/cA5*5bA***/' +
    'cB3cP4bP3bB**/cN1cCcP7bPbC1bN*/cR2cP8bP2bR/*******3******/*******4*****/*******2aP2****/*******aPaP2aPaP***/' +
    '*******1aC3aC1**/*******8*/*******aRaNaBaAaKaAaBaNaR a - - 0 1 abc',
  stalemate: 'loses',
  rules: [elimination(), checkFirst(), waitingSeat(), mostArmies()],
  adjudication: untilNoProgress(150),
  houseRules: [],
};
