import { Turn } from '../kernel/constants.js';
import type { RuleImports } from '../kernel/interface.js';
import { Game, State, Table } from '../kernel/memory-map.js';
import { Frame } from '../kernel/structs.js';
import { revealedCell } from './chance.js';
import {
  type Cell,
  fromOf,
  type Move,
  peekedOf,
  type Seat,
  shownOf,
  toOf,
  type Verdict,
  type Want,
} from './encoding.js';
import { ending, isIn, seatsIn, stuckVerdict } from './endings.js';
import type { Kernel } from './kernel.js';
import { type Mechanic, Ply } from './mechanic.js';
import { MoveList } from './move-list.js';
import type { Position } from './position.js';
import type { Hooks } from './variant.js';

/** Runs the mechanics' hooks when a kernel calls for them. */
export class RuleHooks implements RuleImports {
  private readonly position: Position;
  private readonly hooks: Hooks;
  private readonly words: Int32Array;
  private readonly mark: (cell: Cell) => void;
  /** The mechanics that change lists of legal moves. */
  private readonly refiners: readonly Pick<Mechanic, 'filter' | 'expand' | 'fallback'>[];
  private readonly lists: MoveList[] = [];
  // Two records, because a hook of a real move may try another move.
  private readonly played = new Ply();
  private readonly tried = new Ply();

  constructor(private readonly kernel: Kernel) {
    this.position = kernel.position;
    this.hooks = kernel.variant.hooks;
    this.words = kernel.arena.words;
    this.mark = kernel.exports.markWide;
    this.refiners = kernel.variant.mechanics
      .map(({ filter, expand, fallback }) => ({ filter, expand, fallback }))
      .filter(({ filter, expand, fallback }) => filter ?? expand ?? fallback);
  }

  afterMove(): void {
    this.complete(this.tried);
  }

  finishPly(usual: Seat): number {
    const ply = this.complete(this.played);
    const { turn } = this.hooks;
    let next = usual;
    for (let i = 0; i < turn.length; i++) next = turn[i](this.position, ply, next);
    return ply.continues ? ply.seat | Turn.Mid : next;
  }

  settlePly(): void {
    const { settle } = this.hooks;
    const { position, played } = this;
    played.skips = 0;
    for (let i = 0; i < settle.length; i = played.isUnsettled ? 0 : i + 1) {
      played.isUnsettled = false;
      settle[i](position, played);
    }
  }

  endingVerdict(): Verdict {
    return ending(this.position);
  }

  isAttackedByRule(cell: Cell, seat: Seat, marks: number): number {
    const { attacks } = this.hooks;
    let isAttacked = 0;
    for (let i = 0; i < attacks.length; i++) {
      if (attacks[i](this.position, cell, seat, marks === 0 ? undefined : this.mark)) isAttacked = 1;
    }
    return isAttacked;
  }

  addMoves(level: number, size: number, want: Want): number {
    const list = this.listAt(level, size);
    const { add } = this.hooks;
    for (let i = 0; i < add.length; i++) add[i](this.position, list, want);
    return list.size;
  }

  refineMoves(level: number, size: number, want: Want, isWhole: number): number {
    const list = this.listAt(level, size);
    const { position, refiners } = this;
    for (let i = 0; i < refiners.length; i++) {
      const { filter, expand, fallback } = refiners[i];
      filter?.(position, list, want);
      expand?.(position, list, want);
      if (list.size === 0 && isWhole !== 0) fallback?.(position, list);
    }
    return list.size;
  }

  isKnownLegal(move: Move): number {
    const { isKnownLegal } = this.hooks;
    for (let i = 0; i < isKnownLegal.length; i++) if (isKnownLegal[i](this.position, move)) return 1;
    return 0;
  }

  revealedByRule(move: Move): Cell {
    return revealedCell(this.position, move);
  }

  isSeatIn(seat: Seat): number {
    return isIn(this.position, seat) ? 1 : 0;
  }

  countSeatsIn(): number {
    return seatsIn(this.position);
  }

  verdictWhenStuck(inCheck: number): Verdict {
    return stuckVerdict(this.position, inCheck !== 0);
  }

  private listAt(level: number, size: number): MoveList {
    if (this.lists[level] === undefined) {
      const { arena, variant } = this.kernel;
      const address = arena.get(Game.HostLists) + level * arena.get(Game.ListBytes);
      this.lists[level] = new MoveList(variant, arena.view(address, variant.maxMoves));
    }
    this.lists[level].size = size;
    return this.lists[level];
  }

  /** Runs the `after` hooks of the ply just begun. */
  private complete(ply: Ply): Ply {
    const { words, position } = this;
    const frame = (Table.Frames + (words[State.Ply >> 2] - 1) * Frame.Size) >> 2;
    const move = words[frame + (Frame.Move >> 2)];
    const outcome = words[frame + (Frame.Outcome >> 2)];
    ply.move = move;
    ply.from = fromOf(move);
    ply.to = toOf(move);
    ply.seat = position.seat;
    ply.mover = words[frame + (Frame.Mover >> 2)];
    ply.victim = words[frame + (Frame.Victim >> 2)];
    ply.shown = shownOf(outcome);
    ply.peeked = peekedOf(outcome);
    ply.resetsClock = false;
    ply.continues = false;
    const { after } = this.hooks;
    for (let i = 0; i < after.length; i++) after[i](position, ply);
    if (ply.resetsClock) words[State.Clock >> 2] = 0;
    return ply;
  }
}
