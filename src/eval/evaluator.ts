import { POOL } from '../core/chance.js';
import { Words } from '../core/compiler.js';
import { armyOf, type Cell, Cells, homeArmy, Moves, type Piece, Pieces, type Seat } from '../core/encoding.js';
import { seatsIn } from '../core/endings.js';
import { Entry, Frame, type Position } from '../core/position.js';
import { BALLS } from '../mechanics/carrying.js';
import { GOALS, type Goals } from '../mechanics/goal.js';
import { Bearing, Geography } from './geography.js';
import { Hierarchy, hasHierarchy } from './hierarchy.js';
import { Mobility } from './mobility.js';
import { Network } from './network/network.js';
import { Scoring } from './scoring.js';
import { TALLY } from './tally.js';
import type { Term } from './term.js';
import { Unseen } from './unseen.js';
import { endingOf, isHunt, isLeader, type Learnt, openingOf, type Tapered, type Weights } from './weights.js';

/** The words kept for each of three sides: the root's, its enemies', and everyone else's, which count for nothing. */
const enum Sum {
  Material,
  Bonus,
  /** Tapered. */
  Placement,
  /** The row of `Geography.bearings` for the leader that this side is after. */
  Target,
  Side,
  /** After the three sides: what the enemies' material counts for. */
  EnemyShare = 12,
  Size = 13,
}

const enum Scale {
  Bits = 8,
  Whole = 256,
  /** Among several enemies, an even trade with one of them helps only the others. */
  OneOfSeveral = 190,
  /** But in a hunt a trade is often the only way to be rid of a piece. */
  InHunt = 270,
}

/** What a leader counts for in an exchange. */
const PRICELESS = 5000;

/** Is told what a position's linear score is made of. Each `weight` is 1 for the seat's own side, and below 0 for enemies. */
export interface Explainer {
  /** The material, and the special terms before they are trusted. */
  fixed(material: number, terms: number): void;
  piece(piece: Piece, cell: Cell, bearing: number, weight: number): void;
  /** As in `Mobility.each`. */
  reach(index: number, weight: number): void;
}

/** Scores a position for one seat against the rest. The linear terms follow the moves, ply by ply. */
export class Evaluator {
  /** By piece: what its capture is worth, never negative. For ordering and pruning captures. */
  readonly values: Int32Array;
  readonly geography: Geography;
  /** Whether a score is only the sums that follow the moves, and so is found sooner than it could be looked up. */
  readonly isCheap: boolean;
  private readonly material: Int32Array;
  private readonly placement: Int32Array;
  private readonly approach: Int32Array;
  private readonly rows: Int32Array;
  private readonly bearings: Uint8Array;
  private readonly bonuses: Int32Array;
  private readonly learnt: Learnt | undefined;
  private readonly mobility: Mobility | undefined;
  private readonly network: Network | undefined;
  /** The bonuses of the pieces not yet seen. */
  private readonly unseen: Unseen | undefined;
  private readonly leaders = new Uint8Array(Pieces.Count);
  private readonly terms: Term[] = [];
  private readonly sums: Int32Array;
  private readonly goals: Goals | undefined;
  /** By army: its material at the start of the game. */
  private readonly fullStrength: number[];
  private top = 0;
  private seat: Seat = 0;
  /** What the enemies' material counts for at the root. */
  private share: number = Scale.Whole;
  /** What several enemies outweigh one seat by at the start. It is added back, so that an even game scores about 0. */
  private odds = 0;
  private ourFull = 1;
  private theirFull = 1;
  /** The enemy armies, the weakest first. */
  private quarry: number[] = [];

  constructor(
    private readonly position: Position,
    start: Position,
    weights: Weights,
    plies: number,
  ) {
    const { variant } = position;
    const [pool, balls, goals] = [variant.find(POOL), variant.find(BALLS), variant.find(GOALS)];
    const ranked = hasHierarchy(variant);
    this.values = position.kernel?.values ?? new Int32Array(Pieces.Count);
    this.goals = goals;
    this.geography = new Geography(variant);
    this.material = ranked ? new Int32Array(Pieces.Count) : weights.values;
    this.placement = weights.placement;
    this.approach = weights.approach;
    const { learnt } = weights;
    this.learnt = learnt;
    this.bonuses = learnt?.bonuses ?? new Int32Array(Pieces.Count);
    this.mobility = learnt && new Mobility(position, this.geography, learnt.mobility);
    this.network = learnt?.network && new Network(position, learnt.network, plies);
    this.unseen = learnt && pool && new Unseen(pool, learnt.bonuses);
    this.rows = variant.layout.rows;
    this.bearings = this.geography.bearings;
    this.sums = new Int32Array((plies + 1) * Sum.Size);
    for (const piece of variant.layout.pieces) this.leaders[piece] = isLeader(variant, piece) ? 1 : 0;
    if (ranked) this.terms.push(new Hierarchy(start, this.geography));
    else if (pool) this.terms.push(new Unseen(pool, weights.values, learnt?.worths));
    if (balls && goals) this.terms.push(new Scoring(balls, goals, this.geography));
    if (variant.hooks.progress.length > 0) this.terms.push(TALLY);
    this.isCheap = !learnt && this.terms.length === 0;
    this.fullStrength = [0, ...variant.layout.armies.map((army) => this.strength(start, army))];
  }

  /** Starts afresh from the position as it stands, scoring for this seat. */
  reset(seat: Seat): void {
    const { position, values } = this;
    const { armies, pieces } = position.variant.layout;
    const enemies = armies.filter((army) => (position.prey(seat) >> army) & 1);
    this.seat = seat;
    this.quarry = enemies.sort((a, b) => this.strength(position, a) - this.strength(position, b));
    this.ourFull = this.fullStrength[homeArmy(seat)];
    this.theirFull = armies.reduce((sum, army) => sum + this.fullStrength[army], -this.ourFull);
    const isCrowd = seatsIn(position) > 2;
    this.share = isCrowd ? Scale.OneOfSeveral : Scale.Whole;
    if (isCrowd && isHunt(position.variant)) this.share = Scale.InHunt;
    this.odds = isCrowd ? ((this.theirFull * this.share) >> Scale.Bits) - this.ourFull : 0;
    const worths = this.learnt?.worths ?? this.material;
    for (const piece of pieces) values[piece] = this.leaders[piece] ? PRICELESS : Math.abs(worths[piece]);
    for (const term of this.terms) term.revalue?.(position, values);
    this.top = 0;
    this.refresh();
    this.network?.reset();
  }

  /** Follows the ply just made. */
  push(): void {
    const { position, sums, leaders } = this;
    const { frames, journal, journalSize } = position;
    const top = this.top + Sum.Size;
    this.top = top;
    for (let i = top; i < top + 2 * Sum.Side; i++) sums[i] = sums[(i - Sum.Size) | 0];
    sums[top + Sum.EnemyShare] = sums[top - Sum.Size + Sum.EnemyShare];
    const frame = (position.ply - 1) * Frame.Size;
    const move = frames[frame + Frame.Move];
    let upset = 0;
    if ((move & Moves.Manual) === 0) {
      const mover = frames[frame + Frame.Mover];
      const victim = frames[frame + Frame.Victim];
      const to = (move >> Cells.Bits) & Cells.Mask;
      upset = leaders[mover] | leaders[victim];
      const side = this.sideOf(mover);
      const row = sums[side + Sum.Target];
      sums[side + Sum.Placement] += this.standing(mover, to, row) - this.standing(mover, move & Cells.Mask, row);
      if (victim !== 0) this.add(victim, to, -1);
    }
    for (let at = frames[frame + Frame.JournalSize]; at < journalSize; at += Entry.Size) {
      const place = journal[at + Entry.Place];
      if (place < 0) {
        if (~place < Words.Volatile) upset = 1;
        continue;
      }
      const old = journal[at + Entry.Old];
      const piece = journal[at + Entry.New];
      upset |= leaders[old] | leaders[piece];
      if (old !== 0) this.add(old, place, -1);
      if (piece !== 0) this.add(piece, place, 1);
    }
    // A leader has moved, or an army has changed hands.
    if (upset !== 0) this.refresh();
    if (this.network !== undefined) this.network.push();
  }

  pop(): void {
    this.top -= Sum.Size;
    if (this.network !== undefined) this.network.pop();
  }

  /** The score for the seat given to `reset`. */
  score(): number {
    const { position, seat, sums, top, learnt, mobility } = this;
    const enemyShare = sums[top + Sum.EnemyShare];
    let ours = sums[top + Sum.Placement];
    let theirs = sums[top + Sum.Side + Sum.Placement];
    if (mobility !== undefined) {
      ours = (ours + mobility.sum(position.commands(seat), sums[top + Sum.Target])) | 0;
      theirs = (theirs + mobility.sum(position.prey(seat), sums[top + Sum.Side + Sum.Target])) | 0;
    }
    const opening = openingOf(ours) - ((openingOf(theirs) * enemyShare) >> Scale.Bits);
    const ending = endingOf(ours) - ((endingOf(theirs) * enemyShare) >> Scale.Bits);
    const phase = this.phase();
    const placed = ((opening * phase + ending * (Scale.Whole - phase)) / Scale.Whole) | 0;
    const score = placed + this.balance(Sum.Material) + this.odds;
    return score + (learnt === undefined ? this.termsScore() : this.learntScore(learnt));
  }

  /** Takes `score` apart, for training. */
  explain(explainer: Explainer): void {
    const { position, sums, top, seat } = this;
    explainer.fixed(this.balance(Sum.Material) + this.odds, this.termsScore());
    const sides = [
      { armies: position.commands(seat), weight: 1, row: sums[top + Sum.Target] },
      { armies: position.prey(seat), weight: -this.enemyShare(), row: sums[top + Sum.Side + Sum.Target] },
    ];
    for (const { armies, weight, row } of sides) {
      for (const army of position.variant.layout.armies) {
        for (let i = 0; (armies >> army) & 1 && i < position.listSizes[army]; i++) {
          const cell = position.cellOf(army, i);
          explainer.piece(position.board[cell], cell, this.bearings[row + cell], weight);
        }
      }
      this.mobility?.each(armies, row, (index) => explainer.reach(index, weight));
    }
  }

  /** What the enemies' material counts for, against the seat's own. */
  enemyShare(): number {
    return this.sums[this.top + Sum.EnemyShare] / Scale.Whole;
  }

  /** With more than two seats: what the scores of this search depend on, besides the position. */
  outlook(): string {
    return `${this.seat} ${this.share} ${this.quarry[0]}`;
  }

  /** How much the weaker side has left, from 0 for nothing to 256 for all. */
  phase(): number {
    const { sums, top } = this;
    const ours = Math.abs(sums[top + Sum.Material]) / this.ourFull;
    const theirs = Math.abs(sums[top + Sum.Side + Sum.Material]) / this.theirFull;
    return (Math.min(ours, theirs, 1) * Scale.Whole) | 0;
  }

  /** The material on the board of the root's side, or of its enemies. */
  force(ours: boolean): number {
    return this.sums[this.top + (ours ? 0 : Sum.Side) + Sum.Material];
  }

  /** Adds up the position afresh. It must come to what following the moves came to. */
  refresh(): void {
    const { position, sums, top, seat } = this;
    const { variant, board, listSizes } = position;
    const { goals } = this;
    let target: Cell = Cells.Nowhere;
    for (let i = 0; i < this.quarry.length && target === Cells.Nowhere; i++) target = this.leaderOf(this.quarry[i]);
    for (let i = top; i < top + Sum.Size; i++) sums[i] = 0;
    sums[top + Sum.Target] = this.rowOf(goals ? goals.cells[seat] : target);
    sums[top + Sum.Side + Sum.Target] = this.rowOf(goals ? goals.cells[1 - seat] : this.leaderOf(homeArmy(seat)));
    // So one enemy that takes over another's army counts for more than the two did.
    sums[top + Sum.EnemyShare] = variant.traits.inheritsArmies && seatsIn(position) <= 2 ? Scale.Whole : this.share;
    for (let army = 1; army <= variant.layout.armies.length; army++) {
      for (let i = 0; i < listSizes[army]; i++) {
        const cell = position.cellOf(army, i);
        this.add(board[cell], cell, 1);
      }
    }
  }

  private balance(word: Sum): number {
    const { sums, top } = this;
    return sums[top + word] - ((sums[top + Sum.Side + word] * sums[top + Sum.EnemyShare]) >> Scale.Bits);
  }

  private termsScore(): number {
    const { terms } = this;
    let score = 0;
    for (let i = 0; i < terms.length; i++) score += terms[i].score(this.position, this.seat, this.enemyShare());
    return score;
  }

  private learntScore({ trust, tempo }: Learnt): number {
    const { position, seat, network, unseen } = this;
    const forMover = network === undefined ? tempo : tempo + network.score();
    let score = this.balance(Sum.Bonus) + (position.seat === seat ? forMover : 0 - forMover);
    if (this.terms.length > 0) score += ((this.termsScore() * trust) / 100) | 0;
    return unseen === undefined ? score : score + unseen.score(position, seat, this.enemyShare());
  }

  private add(piece: Piece, cell: Cell, sign: number): void {
    const { sums } = this;
    const side = this.sideOf(piece);
    sums[side + Sum.Material] += Math.imul(sign, this.material[piece]);
    sums[side + Sum.Bonus] += Math.imul(sign, this.bonuses[piece]);
    sums[side + Sum.Placement] += Math.imul(sign, this.standing(piece, cell, sums[side + Sum.Target]));
  }

  /** Where the sums of the piece's side are. */
  private sideOf(piece: Piece): number {
    const { position, seat } = this;
    const army = piece >> Pieces.KindBits;
    return (
      this.top + (2 - 2 * ((position.commands(seat) >> army) & 1) - ((position.prey(seat) >> army) & 1)) * Sum.Side
    );
  }

  private standing(piece: Piece, cell: Cell, targetRow: number): Tapered {
    return (
      this.placement[this.rows[piece] + cell] + this.approach[(piece << Bearing.Bits) | this.bearings[targetRow + cell]]
    );
  }

  private rowOf(cell: Cell): number {
    return cell === Cells.Nowhere ? this.geography.nowhere : this.geography.rowOf(cell);
  }

  private leaderOf(army: number): Cell {
    const { position } = this;
    if (position.royals[army] !== Cells.Nowhere || position.variant.traits.vitalKinds === 0)
      return position.royals[army];
    // Of several, the one on the lowest cell, since the order of a list depends on the path.
    let lowest: Cell = Cells.Nowhere;
    for (let i = 0; i < position.listSizes[army]; i++) {
      const cell = position.cellOf(army, i);
      if (this.leaders[position.board[cell]] && cell < lowest) lowest = cell;
    }
    return lowest;
  }

  /** An army's material, the pool's included. Never 0, so that it can divide. */
  private strength(position: Position, army: number): number {
    const pool = position.variant.find(POOL);
    const own = position.variant.layout.pieces.filter((piece) => armyOf(piece) === army);
    const count = (piece: Piece): number => pool?.alive(position, piece) ?? position.counts[piece];
    return own.reduce((sum, piece) => sum + Math.abs(this.material[piece]) * count(piece), 1);
  }
}
