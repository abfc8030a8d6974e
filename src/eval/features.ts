// Takes the linear part of a score apart, for training.
import { POOL } from '../core/chance.js';
import { armyOf, type Cell, type Piece, toOf } from '../core/encoding.js';
import { addPieceMoves } from '../core/generate.js';
import { HANDS } from '../core/hands.js';
import { MoveList } from '../core/move-list.js';
import { Mobility } from '../kernel/constants.js';
import { Eval, Table } from '../kernel/memory-map.js';
import { Node, Sum } from '../kernel/structs.js';
import type { Evaluator } from './evaluator.js';

/** Is told what a score is made of. Each `weight` is above 0 for the seat's own side, and below 0 for enemies. */
export interface FeatureVisitor {
  /** The material, and the special terms at their full weight. */
  fixed(material: number, terms: number): void;
  piece(piece: Piece, cell: Cell, tropism: number, weight: number): void;
  /** `index` is one of the piece's `Mobility` weights. */
  mobility(piece: Piece, index: number, weight: number): void;
  unseen(piece: Piece, weight: number): void;
  inHand(piece: Piece, weight: number): void;
}

export class LinearFeatures {
  private readonly list: MoveList;

  constructor(private readonly evaluator: Evaluator) {
    this.list = new MoveList(evaluator.position.variant);
  }

  /** The evaluator must just have been reset. */
  visit(visitor: FeatureVisitor): void {
    const { evaluator } = this;
    const { position } = evaluator;
    const { arena, exports, variant } = evaluator.kernel;
    const seat = arena.get(Eval.Seat);
    visitor.fixed(exports.currentBalance(Sum.Material) + arena.get(Eval.Odds), exports.specialTermsScore());
    this.visitSide(visitor, position.ownArmies(seat), 0, 1);
    this.visitSide(visitor, position.enemies(seat), Sum.Size, -evaluator.enemyShare());
    const pool = variant.find(POOL);
    for (const piece of pool?.pieces ?? []) {
      const weight = exports.currentUnseenWeight(armyOf(piece), pool?.size(position, armyOf(piece)) ?? 0);
      visitor.unseen(piece, weight * ((pool?.alive(position, piece) ?? 0) - position.counts[piece]));
    }
  }

  private visitSide(visitor: FeatureVisitor, armies: number, sums: number, weight: number): void {
    const { evaluator, list } = this;
    const { position, kernel, weights } = evaluator;
    const { arena, exports, variant } = kernel;
    const { board } = position;
    const row = arena.get(Table.Nodes + Node.Sums + sums + Sum.Target);
    const turn = exports.mobilityTurn(armies);
    const hands = variant.find(HANDS);
    for (const piece of hands?.pieces ?? []) {
      if ((armies >> armyOf(piece)) & 1) visitor.inHand(piece, weight * (hands?.count(position, piece) ?? 0));
    }
    for (const army of variant.layout.armies) {
      for (let i = 0; (armies >> army) & 1 && i < position.listSizes[army]; i++) {
        const from = position.cellOf(army, i);
        const piece = board[from];
        visitor.piece(piece, from, arena.bytes[row + from], weight);
        if (!weights.learnt?.mobility.has(piece)) continue;
        list.size = 0;
        addPieceMoves(position, list, from, (2 << variant.layout.armies.length) - 2);
        let free = 0;
        for (let j = 0; j < list.size; j++) {
          const to = toOf(list.moves[j]);
          if (board[to] === 0) free++;
          visitor.mobility(piece, turn + board[to], weight);
          visitor.mobility(piece, Mobility.Pressure + arena.bytes[row + to], weight);
        }
        visitor.mobility(piece, Mobility.Freedom + Math.min(free, Mobility.MaxFree), weight);
      }
    }
  }
}
