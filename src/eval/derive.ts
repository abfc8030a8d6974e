// Weights worked out from a definition alone, so that a game that nobody has studied is played sensibly.
import { POOL } from '../core/chance.js';
import { armyOf, type Cell, kindOf, NOBODY, type Piece, Pieces, pieceOf } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import { Ends, eachTarget } from '../core/trace.js';
import type { Variant } from '../core/variant.js';
import { Tropism } from '../kernel/constants.js';
import { isHunt, isLeader, tapered, type Weights } from './weights.js';

/** The share of the cells that are taken to be occupied. */
const CROWDING = 0.27;
/** A cell that a piece could capture on counts for this much, and one that it could move to for the rest. */
const CAPTURE_SHARE = 2 / 3;
/** With three seats or more a leader can be lost while the game goes on. Unless its army is the prize, it needs a price. */
const LEADER_VALUE = 1500;
/** In a game won by losing, each piece is this much of a burden. */
const BURDEN = -60;

/** Fitted so that a pawn, a knight, a rook and a queen on 64 squares come out near 100, 300, 500 and 950. */
const worthOf = (targets: number): number => 45 * targets + 2.3 * targets * targets;
/** In a hunt, one fast piece that cannot be caught saves its seat, so speed counts for more. */
const worthInHunt = (targets: number): number => 20 * targets + 12 * targets * targets;

/** Where captured pieces are dropped, a slow piece gets about as well as a fast one, so the values lie closer together. */
const worthWithDrops = (worth: number): number => (1100 * worth) / (700 + worth);
/** On a full board, a piece in hand is worth this share more. */
const IN_HAND = 0.12;

const shareOf = (ends: number, move: number, capture: number): number =>
  (ends & move ? 1 - CAPTURE_SHARE : 0) + (ends & capture ? CAPTURE_SHARE : 0);

/** How many cells a piece commands from a cell, on a board crowded at random. */
function targetsFrom(variant: Variant, piece: Piece, from: Cell): number {
  const { leaps, lines } = variant.tracer.paths(piece, from);
  let targets = 0;
  for (let i = 0; i < leaps.length; i++) {
    targets += shareOf(leaps[i].ends, Ends.Move, Ends.Capture) * (1 - CROWDING) ** leaps[i].gates.length;
  }
  for (let i = 0; i < lines.length; i++) {
    const { cells, ends } = lines[i];
    // The expected numbers of cells up to the line's first piece, and from there up to its second.
    const open = (1 - CROWDING) ** (cells.length - 1);
    const before = (1 - open * (1 - CROWDING)) / CROWDING;
    const behind = before - cells.length * open;
    targets += before * shareOf(ends, Ends.Move, Ends.Capture);
    targets +=
      behind * (shareOf(ends, Ends.MoveOverScreen, Ends.CaptureOverScreen) + shareOf(ends, Ends.MoveOverEnemy, 0) / 2);
  }
  return targets;
}

/** The cells that a piece can come to from where it starts; all that it may stand on, if it starts nowhere. */
function haunts(start: Position, piece: Piece): Cell[] {
  const { layout, tracer } = start.variant;
  const range = layout.range(piece);
  const found = layout.cells.filter((cell) => start.board[cell] === piece);
  if (found.length === 0) return layout.cells.filter((cell) => range[cell]);
  const open = range.slice();
  const reach = (to: Cell): void => {
    if (open[to]) found.push(to);
    open[to] = 0;
  };
  for (const cell of found) open[cell] = 0;
  for (let i = 0; i < found.length && found.length < layout.cells.length; i++)
    eachTarget(tracer.paths(piece, found[i]), reach);
  return found;
}

/** For each cell, the fewest moves on an empty board in which the piece promotes. */
function promotionDistances(variant: Variant, piece: Piece, zone: Uint8Array): number[] {
  const { cells, places } = variant.layout;
  const distances = Array.from({ length: places }, (_, cell) => (zone[cell] ? 0 : Number.POSITIVE_INFINITY));
  for (let changed = true; changed; ) {
    changed = false;
    for (const from of cells) {
      eachTarget(variant.tracer.paths(piece, from), (to) => {
        changed ||= distances[to] + 1 < distances[from];
        distances[from] = Math.min(distances[from], distances[to] + 1);
      });
    }
  }
  return distances;
}

class Deriver implements Weights {
  readonly values = new Int32Array(Pieces.Count);
  readonly psqt: Int32Array;
  readonly tropism = new Int32Array(Pieces.Count << Tropism.Bits);
  readonly inHand = new Int32Array(Pieces.Count);
  private readonly variant: Variant;
  /** How much the safety of the leaders counts. An attack from the hand needs no time to build up. */
  private readonly danger: number;

  constructor(private readonly start: Position) {
    const { variant } = start;
    const { layout, traits } = variant;
    this.variant = variant;
    this.psqt = new Int32Array(layout.pieceSquares);
    const hands = variant.find(HANDS);
    this.danger = hands?.takesCaptures ? 2 : 1;
    const pool = variant.find(POOL);
    const pieces = layout.pieces.filter((piece) => armyOf(piece) !== NOBODY && !pool?.isHidden(piece));
    for (const piece of pieces) this.weigh(piece);
    if (traits.winsByLosing) for (const piece of pieces) this.values[piece] = BURDEN;
    else for (const piece of pieces) this.addPromotion(piece);
    for (const piece of traits.winsByLosing || !hands?.takesCaptures ? [] : pieces)
      this.values[piece] = Math.round(worthWithDrops(this.values[piece]));
    for (const piece of hands?.pieces ?? []) this.inHand[piece] = tapered(IN_HAND * this.values[piece], 0);
  }

  private weigh(piece: Piece): void {
    const { variant } = this;
    const { layout, traits } = variant;
    const power = traits.powers.get(kindOf(piece));
    const cells = haunts(this.start, piece);
    const local = new Float64Array(layout.places);
    for (const cell of layout.cells) local[cell] = targetsFrom(variant, piece, cell);
    const usual = cells.reduce((sum, cell) => sum + local[cell], 0) / Math.max(1, cells.length);
    const leads = isLeader(variant, piece);
    const worth = (isHunt(variant) ? worthInHunt : worthOf)(usual + (power?.targets ?? 0)) * (power?.factor ?? 1);
    // A piece that can neither take nor be taken only stands in the way.
    if (!leads) this.values[piece] = layout.definitionOf(piece).immune ? 0 : Math.max(20, Math.round(worth));
    else if (variant.seats > 2 && !traits.inheritsArmies) this.values[piece] = LEADER_VALUE;

    const freedom = 22 / Math.sqrt(Math.max(1, usual));
    for (const cell of layout.cells) {
      const gain = freedom * (local[cell] - usual);
      this.psqt[layout.rows[piece] + cell] = tapered(leads ? 0 : gain, leads ? gain / 2 : gain);
    }
    if (leads) this.addShelter(piece);
    const roams = cells.length > layout.cells.length / 2 || !layout.definitionOf(piece).area;
    if (roams && !traits.winsByLosing) this.addApproach(piece, usual, leads);
  }

  /** A leader stays at home while the board is full, and is safest from mate in the middle of a bare one. */
  private addShelter(piece: Piece): void {
    const { layout } = this.variant;
    const army = armyOf(piece);
    const { files, ranks } = layout.game.board;
    const home = layout.cells.find((each) => this.start.board[each] === piece);
    const isFree = !layout.definitionOf(piece).area;
    for (const cell of layout.cells) {
      const { file, rank } = layout.view(army, cell);
      const advance = home === undefined ? 0 : Math.abs(rank - layout.view(army, home).rank);
      const offCentre = Math.abs(file - (files - 1) / 2) / files + Math.abs(rank - (ranks - 1) / 2) / ranks;
      this.psqt[layout.rows[piece] + cell] += tapered(
        -25 * this.danger * Math.min(advance, 4),
        isFree ? -90 * offCentre : 0,
      );
    }
  }

  /** Slow pieces gain most by coming near, since fast ones strike from afar. */
  private addApproach(piece: Piece, targets: number, leads: boolean): void {
    const { files, ranks } = this.variant.definition.board;
    const far = Math.min(Tropism.DistanceMask, files + ranks - 2);
    const perStep = targets < 6.5 ? 4 : 2;
    for (let index = 0; index < Tropism.Count; index++) {
      const distance = Math.min(far, index & Tropism.DistanceMask);
      const closeness = perStep * (far / 2 - distance) + (leads ? 0 : 6 * Math.max(0, 5 - Math.max(2, distance)));
      this.tropism[(piece << Tropism.Bits) | index] = tapered(leads ? 0 : (this.danger * closeness) / 2, closeness);
    }
  }

  private addPromotion(piece: Piece): void {
    const { variant, values } = this;
    const promotion = variant.programs.promotions[piece];
    if (!promotion) return;
    const prize = Math.max(...promotion.kinds.map((kind) => values[pieceOf(armyOf(piece), kind)])) - values[piece];
    if (prize <= 0) return;
    values[piece] += Math.round(prize / 40);
    const distances = promotionDistances(variant, piece, promotion.zone);
    for (const cell of variant.layout.cells) {
      const gain = 0.3 * prize * 0.55 ** Math.max(1, distances[cell]);
      this.psqt[variant.layout.rows[piece] + cell] += tapered(gain / 2, gain);
    }
  }
}

/** Weights for the game that starts from this position. */
export function deriveWeights(start: Position): Weights {
  const { values, psqt, tropism, inHand } = new Deriver(start);
  return { values, psqt, tropism, inHand };
}
