import { revealedCell } from '../core/chance.js';
import { type Move, Moves, Want } from '../core/encoding.js';
import { type FirstRank, makeMove } from '../notation/coordinates.js';
import type { Budget } from './budget.js';
import {
  MOST_DEPTH,
  type Score,
  type SearchControl,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
} from './request.js';
import { isDecisive, isMate, Scores } from './scores.js';
import { whimFor } from './skill.js';
import type { Tree } from './tree.js';
import { REDUCTIONS, Tuning } from './tuning.js';

interface RootMove {
  readonly move: Move;
  readonly noisy: boolean;
  readonly whim: number;
  /** With the whim, from the last search in which the move was among the best. */
  score: number;
  /** The depth of that search. */
  depth: number;
  pv: Move[];
  nodes: number;
}

/** How many iterations must agree on a mate before a search with a clock settles for it. */
const MATE_CONFIRMATIONS = 6;

/** Searches the root's moves one ply deeper at a time, until a limit is reached. */
export class Deepening {
  private readonly moves: RootMove[] = [];
  private lines: SearchInfo[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly budget: Budget,
    private readonly request: SearchRequest,
    private readonly control: SearchControl,
    private readonly firstRank: FirstRank,
  ) {
    const { position } = tree.line;
    const allowed = request.searchmoves && new Set(request.searchmoves);
    const picker = tree.pickers[0];
    picker.start(Want.All, Moves.None);
    const score = tree.line.evaluate();
    for (let move = picker.next(); move !== Moves.None; move = picker.next()) {
      const whim = whimFor(position, move, request);
      this.moves.push({ move, noisy: picker.noisy, whim, score: score + whim, depth: 1, pv: [move], nodes: 0 });
    }
    if (allowed) this.moves = this.moves.filter(({ move }) => allowed.has(makeMove(position, move, firstRank)));
  }

  run(): SearchResult {
    const { tree, moves, request } = this;
    if (moves.length === 0) return { lines: [], nodes: 0 };
    const count = Math.min(request.multiPv ?? 1, moves.length);
    // Pruning can hide a mate for some plies, but a search for one that is not there must end too.
    const last = Math.min(request.depth ?? MOST_DEPTH, 4 * (request.mate ?? MOST_DEPTH) + 8, MOST_DEPTH);
    let steady = 0;
    for (let depth = 1 + ((this.control.helper ?? 0) % 2); ; depth++) {
      const { move, score } = moves[0];
      tree.deepest = 0;
      for (let index = 0; index < count && !tree.aborted; index++) this.aspire(index, depth);
      if (!tree.aborted) moves.splice(0, count, ...moves.slice(0, count).sort((a, b) => b.score - a.score));
      if (!tree.aborted || this.lines.length === 0 || moves[0].move !== move) this.report(count);
      steady = moves[0].move === move ? steady + 1 : 0;
      if (tree.aborted || depth >= last || this.isSettled(depth, steady, score - moves[0].score)) break;
    }
    const [move, reply] = this.lines[0].pv;
    const endsInReveal = moves[0].pv.length === 2 && this.walk(moves[0].pv).revealed;
    return { move, ponder: endsInReveal ? undefined : reply, lines: this.lines, nodes: tree.nodes };
  }

  private isSettled(depth: number, steady: number, fall: number): boolean {
    const { moves, request, tree } = this;
    const { mate, matePlies } = this.lines[0].score;
    if (mate !== undefined && mate > 0 && mate <= (request.mate ?? 0)) return true;
    if (this.control.satisfied?.(tree.nodes)) return true;
    if (!request.clock) return false;
    if (moves.length === 1 || (matePlies !== undefined && depth >= Math.abs(matePlies) + MATE_CONFIRMATIONS)) {
      return !this.budget.allowsIteration(0);
    }
    // More time when the best move has just changed, when its score falls, and when other moves cost many nodes.
    const elsewhere = 1 - moves[0].nodes / Math.max(1, tree.nodes);
    const doubt = (1.3 - 0.06 * Math.min(steady, 7)) * (1 + Math.max(0, Math.min(fall, 60)) / 120) * (0.7 + elsewhere);
    return !this.budget.allowsIteration(doubt);
  }

  /** Finds the best of the moves from `first` on, in a narrow window that widens each time that the score falls outside. */
  private aspire(first: number, depth: number): void {
    const guess = this.moves[first].score;
    let width: number =
      depth < Tuning.AspirationDepth || isDecisive(guess) ? 2 * Scores.Infinite : Tuning.AspirationWindow;
    let alpha = Math.max(guess - width, -Scores.Infinite);
    let beta = Math.min(guess + width, Scores.Infinite);
    for (;;) {
      const score = this.searchRoot(first, alpha, beta, depth);
      if (this.tree.aborted || (score > alpha && score < beta)) return;
      width = width > 500 ? 2 * Scores.Infinite : 2 * width;
      if (score <= alpha) alpha = Math.max(score - width, -Scores.Infinite);
      else beta = Math.min(score + width, Scores.Infinite);
    }
  }

  /** A move that raises alpha goes to the front, so the order is right even if the search is cut short. */
  private searchRoot(first: number, floor: number, beta: number, depth: number): number {
    const { tree, moves } = this;
    let alpha = floor;
    let best: number = -Scores.Infinite;
    for (let index = first; index < moves.length && alpha < beta; index++) {
      const root = moves[index];
      const less = (score: number): number => (isDecisive(score) ? score : score - root.whim);
      const late = REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(index - first + 1, 63)] - 1;
      const reduction = root.noisy || depth < 3 || index - first < 2 ? 0 : Math.max(0, late);
      const before = tree.nodes;
      const found = tree.tryMove(root.move, less(alpha), less(beta), depth, reduction, index === first, true);
      root.nodes += tree.nodes - before;
      if (tree.aborted) break;
      const score = isDecisive(found) ? found : found + root.whim;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      Object.assign(root, { score, depth, pv: [root.move, ...tree.variations.from(1)] });
      moves.splice(first, 0, ...moves.splice(index, 1));
    }
    return best;
  }

  private report(count: number): void {
    const { nodes, deepest } = this.tree;
    const time = this.budget.elapsed();
    this.lines = this.moves.slice(0, count).map(({ score, whim, depth, pv }, index) => {
      const { texts, movers } = this.walk(pv);
      return {
        depth,
        seldepth: Math.max(deepest, depth),
        multipv: index + 1,
        score: this.scoreOf(isDecisive(score) ? score : score - whim, movers),
        nodes,
        nps: Math.round((1000 * nodes) / Math.max(time, 1)),
        time: Math.round(time),
        pv: texts,
      };
    });
    for (const line of this.lines) this.control.onInfo?.(line);
  }

  /** Spells a line, up to its first reveal. `movers` has the seat of each turn. */
  private walk(pv: readonly Move[]): { texts: string[]; movers: number[]; revealed: boolean } {
    const { position } = this.tree.line;
    const { ply } = position;
    const texts: string[] = [];
    const movers: number[] = [];
    let revealed = false;
    for (const move of pv) {
      texts.push(makeMove(position, move, this.firstRank));
      if (!position.midTurn || position.ply === ply) movers.push(position.seat);
      revealed = revealedCell(position, move) >= 0;
      if (revealed) break;
      position.make(move, 0);
    }
    while (position.ply > ply) position.unmake();
    return { texts, movers, revealed };
  }

  private scoreOf(cp: number, movers: readonly number[]): Score {
    if (!isMate(cp)) return { cp };
    const { position, rootSeat } = this.tree.line;
    const { seats, traits } = position.variant;
    const plies = Scores.Mate - Math.abs(cp);
    const turns =
      traits.extraPlies || seats > 2
        ? movers.filter((seat) => seat === rootSeat).length
        : Math.floor((plies + (cp > 0 ? 1 : 0)) / 2);
    return { cp, mate: Math.sign(cp) * Math.max(1, turns), matePlies: Math.sign(cp) * plies };
  }
}
