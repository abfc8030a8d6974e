import { POOL } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import { Checks } from '../kernel/constants.js';
import type { Search } from './search.js';

/** It takes about one node in so many, and none of the first ones. On a clock it takes fewer, since games seldom turn on it. */
const SHARE = { oneIn: 8, onClock: 32, after: 2000 };

export interface ProvedMate {
  readonly score: number;
  readonly pv: Move[];
}

/** Looks for a mate by checks alone, with ever more effort, between the iterations of the main search. */
export class CheckSearch {
  private effort = 0;
  private nodes = 0;
  /** The root's moves that may yet begin such a mate. */
  private candidates: readonly Move[];

  constructor(
    private readonly search: Search,
    moves: readonly Move[],
    private readonly isOnClock: boolean,
  ) {
    const { variant } = search.position;
    const takesTurns = variant.seats === 2 && !variant.traits.extraPlies;
    this.candidates = takesTurns && !variant.find(POOL) ? moves : [];
  }

  /** Goes on until it has had its share of the nodes. It gives a mate once, and then has no more to do. */
  resume(): ProvedMate | undefined {
    const { search } = this;
    const oneIn = this.isOnClock ? SHARE.onClock : SHARE.oneIn;
    while (this.candidates.length > 0 && oneIn * this.nodes < search.nodes - SHARE.after && !search.aborted) {
      const before = search.nodes;
      const mate = this.tryCandidates();
      if (mate) return mate;
      this.nodes += search.nodes - before;
      if (++this.effort > Checks.MaxEffort) this.candidates = [];
    }
    return undefined;
  }

  private tryCandidates(): ProvedMate | undefined {
    const { search, candidates } = this;
    const open: Move[] = [];
    this.candidates = [];
    for (const move of candidates) {
      const score = search.exports.mateByChecks(move, this.effort);
      if (score > Checks.Unknown) return { score, pv: search.pvAfter(move) };
      if (score === Checks.Unknown) open.push(move);
    }
    this.candidates = open;
    return undefined;
  }
}
