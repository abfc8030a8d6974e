import {
  armyOf,
  type Cell,
  fromOf,
  kindOf,
  type Move,
  Moves,
  PieceFlag,
  type Seat,
  toOf,
  Want,
} from '../core/encoding.js';
import { isCapture, isOrdinary, legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { Ends } from '../core/trace.js';
import { ORTHOGONAL } from '../definition/board.js';
import type { Chase } from '../definition/game-definition.js';

const MAX_KNOWN_CYCLES = 4096;

/** Finds perpetual chases, by walking a two-seat game's position back through its history and forward again. */
export class ChaseFinder {
  /** A search meets the same cycles again and again. Their chasers are kept, by a hash of their positions. */
  private known: Map<number, Seat> | undefined;

  constructor(
    private readonly position: Position,
    private readonly rule: Chase,
  ) {}

  /** The seat that alone has chased since ply `first`, or -1. */
  soleChaser(first: number): Seat {
    const { history, keyHigh } = this.position;
    const cycle = history.hashSince(first) * 2 ** 21 + (keyHigh >>> 11);
    if (this.known === undefined || this.known.size === MAX_KNOWN_CYCLES) this.known = new Map();
    let chaser = this.known.get(cycle);
    if (chaser === undefined) {
      const chases = this.chasers(first);
      chaser = chases[0] === chases[1] ? -1 : chases.indexOf(true);
      this.known.set(cycle, chaser);
    }
    return chaser;
  }

  /** For each seat, whether every one of its turns since ply `first` newly threatened one and the same piece. */
  private chasers(first: number): boolean[] {
    const { position } = this;
    const undone: number[] = [];
    // By seat: where the pieces stand that it has chased in all the turns looked at so far.
    const chased: (Cell[] | undefined)[] = [undefined, undefined];
    while (position.ply > first && (chased[0]?.length !== 0 || chased[1]?.length !== 0)) {
      const seat = 1 - position.seat;
      const after = chased[seat]?.length === 0 ? [] : this.threatened(seat);
      do {
        const { move, outcome } = position.history.playedAt(position.ply - 1);
        undone.push(outcome, move);
        chased[1 - seat] = chased[1 - seat]?.map((cell) => this.origin(cell, move));
        position.unmake();
      } while (position.midTurn);
      const still = after.filter((cell) => chased[seat]?.includes(cell) ?? true);
      const before = still.length === 0 ? [] : this.threatened(seat);
      chased[seat] = still.filter((cell) => !before.includes(cell));
    }
    while (undone.length > 0) position.make(undone.pop() as Move, undone.pop());
    return chased.map((cells) => (cells?.length ?? 0) > 0);
  }

  /** Where the piece on a cell stood before the last move. */
  private origin(cell: Cell, move: Move): Cell {
    const { board, variant } = this.position;
    const to = toOf(move);
    const partOfMover = move & Moves.Manual && variant.thickness[board[to]] > 1 && board[cell] === board[to];
    return cell === to || partOfMover ? cell + fromOf(move) - to : cell;
  }

  /** The enemy pieces that a seat would threaten if it were to move. */
  private threatened(seat: Seat): Cell[] {
    const { position } = this;
    return this.withTurn(seat, () =>
      this.captures().flatMap((move) => {
        const attacker = position.board[fromOf(move)];
        if (position.variant.flags[attacker] & PieceFlag.Royal || this.isSoldier(attacker)) return [];
        return this.victims(move).filter((cell) => this.isThreat(move, cell));
      }),
    );
  }

  private isThreat(move: Move, target: Cell): boolean {
    const { position } = this;
    const { board, variant } = position;
    const [from, victim, enemy] = [fromOf(move), board[target], 1 - position.seat];
    const { home } = this.rule;
    if (this.isSoldier(victim) && home && variant.layout.zone(armyOf(victim), home)[target]) return false;
    if (this.grade(target) > this.grade(from)) return true;

    const takes = (cell: Cell, by?: Cell): boolean =>
      this.withTurn(enemy, () =>
        this.captures().some(
          (reply) => (by === undefined || by === fromOf(reply)) && this.victims(reply).includes(cell),
        ),
      );
    const isOffer =
      kindOf(victim) === kindOf(board[from]) && takes(from, variant.thickness[victim] > 1 ? undefined : target);
    if (isOffer) return false;
    position.attempt(move);
    const isProtected = takes(toOf(move));
    position.unmake();
    return !isProtected;
  }

  private grade(cell: Cell): number {
    const { board, variant } = this.position;
    const listed = this.rule.grades[variant.layout.nameOf(board[cell])];
    if (listed !== undefined) return listed;
    const { lines } = variant.tracer.paths(board[cell], cell);
    const slidesAlong = (whole: readonly Cell[]): boolean =>
      whole.length === 0 || lines.some(({ cells, ends }) => ends & Ends.Capture && cells.at(-1) === whole.at(-1));
    return ORTHOGONAL.every((heading) => variant.tracer.straight(cell, heading).every(slidesAlong)) ? 3 : 2;
  }

  private isSoldier(piece: number): boolean {
    return this.position.variant.layout.nameOf(piece) === this.rule.soldier;
  }

  private captures(): Move[] {
    return legalMoves(this.position, Want.Noisy).filter((move) => isCapture(this.position, move));
  }

  /** The cells of the enemy pieces that a capture removes. */
  private victims(move: Move): Cell[] {
    const { position } = this;
    if (isOrdinary(position, move)) return [toOf(move)];
    const cells = move & Moves.Manual || position.board[toOf(move)] === 0 ? [] : [toOf(move)];
    const enemies = position.enemies(position.seat);
    position.attempt(move);
    for (const { cell, old } of position.history.changesAt(position.ply - 1))
      if ((enemies >> armyOf(old)) & 1) cells.push(cell);
    position.unmake();
    return cells;
  }

  /** Looks at the position as if a seat's turn were starting. */
  private withTurn<T>(seat: Seat, look: () => T): T {
    const { position } = this;
    const { seat: actual, midTurn } = position;
    position.setTurn(seat, false);
    const seen = look();
    position.setTurn(actual, midTurn);
    return seen;
  }
}
