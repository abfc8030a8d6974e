// Weights worked out from a definition alone, so that a game that nobody has studied is played sensibly.
import { POOL } from '../core/chance.js';
import { armyOf, kindOf, NOBODY, type Piece, Pieces, pieceOf } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { Tropism } from '../kernel/constants.js';
import { hasHierarchy } from './hierarchy.js';
import { classOf, haunts, type PieceClass, promotionDistances, targetsFrom } from './movement.js';
import { isHunt, isLeader, tapered, type Weights } from './weights.js';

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
/** On a full board, the share by which being in hand changes a value. Such a piece attacks and guards nothing yet. */
const IN_HAND = -0.15;

// The next figures are for a full board. They come from a fit to the self-play of ten games, and were tuned by matches.

/** What a leader loses by each rank that it leaves behind, and gains on the middle file: if it is confined, or free. */
const SHELTER = { confined: { advance: 45, centre: 50 }, free: { advance: 30, centre: -55 } };
/** What a piece that captures over a screen gains in line with the enemy's leader, and on the middle file. */
const HOPPER = { inLine: 28, centre: 20 };
/** What a pawn gains by crossing the whole board. */
const PAWN_ADVANCE = 35;
/** What a leaper loses on its first rank, and gains at this rate as it advances, up to a share of the board. */
const LEAPER = { atHome: 15, advance: 60, upTo: 0.6 };
/** The share of a bare board's bonus for coming near the enemy's leader that a full board has. */
const EARLY_APPROACH = 0.8;

/** From 0 on an edge file to 1 on the middle one. */
const centralityOf = (file: number, files: number): number =>
  1 - Math.abs(2 * file - files + 1) / Math.max(1, files - 1);

class Deriver implements Weights {
  readonly values = new Int32Array(Pieces.Count);
  readonly psqt: Int32Array;
  readonly tropism = new Int32Array(Pieces.Count << Tropism.Bits);
  readonly inHand = new Int32Array(Pieces.Count);
  private readonly variant: Variant;
  /** How much the safety of the leaders counts. An attack from the hand needs no time to build up, nor does one that need only check. */
  private readonly danger: number;

  constructor(private readonly start: Position) {
    const { variant } = start;
    const { layout, traits } = variant;
    this.variant = variant;
    this.psqt = new Int32Array(layout.pieceSquares);
    const hands = variant.find(HANDS);
    this.danger = hands?.takesCaptures || traits.checksCount ? 2 : 1;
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

    const freedom = 28 / Math.sqrt(Math.max(1, usual));
    for (const cell of layout.cells) {
      const gain = freedom * (local[cell] - usual);
      this.psqt[layout.rows[piece] + cell] = tapered(leads ? 0 : gain, leads ? gain / 2 : gain);
    }
    if (leads) this.addShelter(piece);
    const roams = cells.length > layout.cells.length / 2 || !layout.definitionOf(piece).area;
    if (!roams || traits.winsByLosing) return;
    const pieceClass = classOf(variant, piece, cells);
    this.addApproach(piece, usual, leads, pieceClass);
    if (!leads) this.addDevelopment(piece, pieceClass);
  }

  private addDevelopment(piece: Piece, pieceClass: PieceClass): void {
    const { layout, definition } = this.variant;
    // Where several armies' homes lie around the board, no rank or file is ahead or central for them all.
    if (layout.armies.length > 2 || hasHierarchy(this.variant)) return;
    for (const cell of layout.cells) {
      const { file, rank } = layout.view(armyOf(piece), cell);
      const advance = rank / definition.board.ranks;
      const gains: Record<PieceClass, number> = {
        pawn: PAWN_ADVANCE * advance,
        hopper: HOPPER.centre * (centralityOf(file, layout.files) - 1 / 2),
        leaper: LEAPER.advance * (Math.min(advance, LEAPER.upTo) - LEAPER.upTo / 2) - (rank === 0 ? LEAPER.atHome : 0),
        rider: 0,
      };
      this.psqt[layout.rows[piece] + cell] += tapered(gains[pieceClass], gains[pieceClass] / 3);
    }
  }

  /** A leader stays at home while the board is full, and is safest from mate in the middle of a bare one. */
  private addShelter(piece: Piece): void {
    const { layout } = this.variant;
    const army = armyOf(piece);
    const { files, ranks } = layout.game.board;
    const home = layout.cells.find((each) => this.start.board[each] === piece);
    const isFree = !layout.definitionOf(piece).area;
    const shelter = isFree ? SHELTER.free : SHELTER.confined;
    for (const cell of layout.cells) {
      const { file, rank } = layout.view(army, cell);
      const advance = home === undefined ? 0 : Math.abs(rank - layout.view(army, home).rank);
      const offCentre = Math.abs(file - (files - 1) / 2) / files + Math.abs(rank - (ranks - 1) / 2) / ranks;
      this.psqt[layout.rows[piece] + cell] += tapered(
        shelter.centre * (centralityOf(file, files) - 1) - shelter.advance * this.danger * Math.min(advance, 4),
        isFree ? -90 * offCentre : 0,
      );
    }
  }

  /**
   * Slow pieces gain most by coming near, since fast ones strike from afar; but the strongest mate at close quarters. A
   * hopper needs room for its screen.
   */
  private addApproach(piece: Piece, targets: number, leads: boolean, pieceClass: PieceClass): void {
    const { files, ranks } = this.variant.definition.board;
    const far = Math.min(Tropism.DistanceMask, files + ranks - 2);
    const perStep = targets < 6.5 ? 5 : 2.5;
    const perNearStep = leads ? 0 : targets > 10 ? 14 : 6;
    for (let index = 0; index < Tropism.Count; index++) {
      const distance = Math.min(far, index & Tropism.DistanceMask);
      const closeness = perStep * (far / 2 - distance) + perNearStep * Math.max(0, 5 - Math.max(2, distance));
      const aim = index & Tropism.InLine ? this.danger * HOPPER.inLine : 0;
      this.tropism[(piece << Tropism.Bits) | index] =
        pieceClass === 'hopper'
          ? tapered(aim, aim / 3)
          : tapered(leads ? 0 : EARLY_APPROACH * this.danger * closeness, closeness);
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
