import type { Seat } from '../../core/encoding.js';

/** Each seat must say so on this many moves running. */
const MOVES = 3;

/** Watches the scores of a two-seat game for the moment when both players agree that it is decided. */
export class Resignation {
  private leader: Seat = 0;
  /** By seat: its last moves on which that leader led. */
  private runs = [0, 0];

  constructor(private readonly margin: number) {}

  /** Notes the score that came with a seat's move, and returns the winner once there is one. */
  note(seat: Seat, score: number | undefined): Seat | undefined {
    const leader = (score ?? 0) > 0 ? seat : 1 - seat;
    const isClear = Math.abs(score ?? 0) >= this.margin;
    if (!isClear || leader !== this.leader) this.runs = [0, 0];
    this.leader = leader;
    if (isClear) this.runs[seat]++;
    return Math.min(...this.runs) >= MOVES ? leader : undefined;
  }
}
