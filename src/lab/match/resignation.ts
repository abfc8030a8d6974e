import type { Seat } from '../../core/encoding.js';

/** Each seat must report the lead on this many moves in a row. */
const MOVES = 3;

/** Watches the scores of a two-seat game for the moment when both players agree that it is decided. */
export class Resignation {
  private leader: Seat = 0;
  /** For each seat, on how many moves in a row its score has favoured the leader. */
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
