import { type Cell, Cells, homeArmy, lowestBit, type Move, Pieces, pieceAfter } from './encoding.js';
import type { Kernel } from './kernel/kernel.js';
import { Hazard, hazardOf, hazardsOf, Load, loadOn } from './lanes.js';
import type { Position } from './position.js';
import { Lane, Threat } from './threats.js';

/**
 * One look at the royal piece of the seat to move, which makes most legality tests needless. It finds the hazards on
 * that piece, and marks each cell whose change could alter them. An ordinary move that touches no mark leaves the hazards
 * as they are; the rest are tested on the board alone, against the few enemies that are near enough to matter.
 */
export class Survey {
  /** False once the position has changed. */
  fresh = false;
  hazards = 0;
  /** The cell of the royal piece, or `Cells.Nowhere`. */
  royal: Cell = Cells.Nowhere;
  /** A cell is marked while its entry equals `stamp`, so nothing needs clearing. */
  readonly marks = new Int32Array(Cells.Count);
  stamp = 0;
  /** Some marked cell is empty or an enemy's, so that any piece's move may touch it. */
  wide = false;
  /** The enemies with a lane to the royal piece or to a cell that it may move to, as in `Position.lists`. */
  private readonly near = new Int32Array(Cells.Count);
  private nearSize = 0;
  private enemies = 0;
  /** The kernel, if it takes the survey. It cannot ask a mechanic what attacks a cell. */
  readonly kernel: Kernel | undefined;

  constructor(private readonly position: Position) {
    this.kernel = position.variant.hooks.attacks.length === 0 ? position.kernel : undefined;
  }

  /** Brings the survey up to date, and returns the hazards. */
  take(): number {
    if (this.fresh) return this.hazards;
    const { position } = this;
    this.fresh = true;
    this.royal = position.royals[homeArmy(position.seat)];
    if (this.royal === Cells.Nowhere) this.hazards = 0;
    else if (this.kernel !== undefined) this.hazards = this.kernel.survey(this.royal, position.prey(position.seat));
    else this.look();
    return this.hazards;
  }

  private look(): void {
    const { position, royal } = this;
    this.stamp = (this.stamp + 1) & 0x3fffffff;
    this.wide = false;
    this.hazards = 0;
    const { variant, lists } = position;
    const { near } = this;
    const neighbourhood = variant.threats.neighbourhood(position.board[royal], royal);
    let size = 0;
    this.enemies = position.prey(position.seat);
    for (let rest = this.enemies; rest !== 0; rest &= rest - 1) {
      const army = lowestBit(rest);
      const end = (army << Cells.Bits) + position.listSizes[army];
      for (let slot = army << Cells.Bits; slot < end; slot++) {
        const entry = lists[slot];
        near[size] = entry;
        size += neighbourhood[entry >> Cells.Bits];
      }
    }
    this.nearSize = size;
    this.marks[royal] = this.stamp;

    const { heads } = variant.threats;
    const row = royal * variant.layout.spots;
    for (let i = 0; i < size; i++) {
      const head = heads[row + (near[i] >> Cells.Bits)];
      if (head !== 0) this.examine(head, near[i] & Cells.Mask);
    }
    const { attacks } = variant.hooks;
    for (let i = 0; i < attacks.length; i++) {
      if (attacks[i](position, royal, position.seat, this)) this.hazards |= Hazard.Check;
    }
  }

  inCheck(): boolean {
    return (this.take() & Hazard.Check) !== 0;
  }

  mark(cell: Cell): void {
    this.marks[cell] = this.stamp;
    this.wide = true;
  }

  /** The hazards that an ordinary move would leave on the royal piece. Only the board changes, and only meanwhile. */
  hazardsAfter(move: Move): number {
    if (this.kernel !== undefined) return this.kernel.hazardsAfter(move);
    const { position, near, nearSize, enemies, marks, stamp } = this;
    const { variant, board } = position;
    const { heads } = variant.threats;
    const from = move & Cells.Mask;
    const to = (move >> Cells.Bits) & Cells.Mask;
    if (marks[from] !== stamp && marks[to] !== stamp) return this.hazards;
    const mover = board[from];
    const victim = board[to];
    const royal = from === this.royal ? to : this.royal;
    const row = royal * variant.layout.spots;
    board[from] = 0;
    board[to] = pieceAfter(mover, move);
    let hazards = 0;
    for (let i = 0; i < nearSize; i++) {
      const head = heads[row + (near[i] >> Cells.Bits)];
      const cell = near[i] & Cells.Mask;
      if (head !== 0 && cell !== to) hazards |= hazardsOf(variant, board, head, board[cell], board[royal], enemies);
    }
    const { attacks } = variant.hooks;
    for (let i = 0; i < attacks.length; i++)
      if (attacks[i](position, royal, position.seat, null)) hazards |= Hazard.Check;
    board[from] = mover;
    board[to] = victim;
    return hazards;
  }

  /** Looks along each lane from one enemy to the royal piece. */
  private examine(head: number, attacker: Cell): void {
    const { variant, board } = this.position;
    const { nodes } = variant.threats;
    for (let node = head; node !== 0; node = nodes[node + Threat.Next]) {
      const lane = nodes[node + Threat.Lane];
      const load = loadOn(variant, board, node);
      const pieces = load & Load.PiecesMask;
      const needed = lane === Lane.Screened ? Load.Piece : 0;
      if (pieces === needed + Load.Piece && lane !== Lane.Run) {
        this.markPinned(node);
      } else if (pieces <= needed || lane === Lane.Run) {
        // The lane is open, or one arrival could open it.
        this.markAll(node);
        const hazard = hazardOf(variant, board, node, board[attacker], board[this.royal], this.enemies);
        if (hazard !== 0) {
          this.hazards |= hazard;
          this.mark(attacker);
        }
      }
    }
  }

  private markAll(node: number): void {
    const { nodes, between } = this.position.variant.threats;
    for (let i = nodes[node + Threat.First]; i < nodes[node + Threat.End]; i++) this.mark(between[i]);
  }

  /** The lane holds one piece too many, so only a departure can open it. */
  private markPinned(node: number): void {
    const { variant, board } = this.position;
    const { nodes, between } = variant.threats;
    for (let i = nodes[node + Threat.First]; i < nodes[node + Threat.End]; i++) {
      const piece = board[between[i]];
      if (piece !== 0 && ((this.enemies >> (piece >> Pieces.KindBits)) & 1) === 0) this.marks[between[i]] = this.stamp;
    }
  }
}
