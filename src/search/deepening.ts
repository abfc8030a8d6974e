import type { Move } from '../core/encoding.js';
import { isNoisy } from '../core/generate.js';
import { Tuning } from '../kernel/tuning.js';
import { CheckSearch, type ProvedMate } from './check-search.js';
import { mateDistance } from './report.js';
import { FULL_SKILL, MAX_DEPTH, type SearchControl, type SearchRequest } from './request.js';
import { isDecisive, isMate, Scores } from './scores.js';
import type { Search } from './search.js';
import { misjudge, nodesForSkill } from './skill.js';
import type { TimeManager } from './time-manager.js';

export interface RootMove {
  readonly move: Move;
  readonly isNoisy: boolean;
  /** A random bonus, for a lower skill or for variety. */
  readonly noise: number;
  /**
   * The least that it is thought to score: a mate by checks that it begins, or what it seems to score at a glance, if a
   * lower skill overlooks the replies.
   */
  readonly floor: number;
  /** With the noise, from the last search in which the move was among the best. */
  score: number;
  /** The depth of that search. */
  depth: number;
  pv: Move[];
  nodes: number;
}

/** How many iterations must agree on a mate before a search with a clock settles for it. */
const MATE_CONFIRMATIONS = 6;
/** The only legal move needs no search, but the score that is reported with it does: a GUI may adjudicate by it. */
const FORCED_MOVE_NODES = 5000;

/** Iterative deepening: searches the root's moves one ply deeper at a time, until a limit is reached. */
export class Deepening {
  /** The best first. */
  readonly moves: RootMove[];

  /** There must be a move. */
  constructor(
    private readonly search: Search,
    private readonly time: TimeManager,
    private readonly request: SearchRequest,
    private readonly control: SearchControl,
    moves: readonly Move[],
  ) {
    const { position } = search;
    this.moves = moves.map((move) => {
      const { noise, overlooksReplies } = misjudge(position, move, search.rootEval(), request);
      return {
        move,
        isNoisy: isNoisy(position, move),
        noise,
        floor: overlooksReplies ? search.scoreAtAGlance(move) : -Scores.Infinite,
        score: search.rootEval() + noise,
        depth: 1,
        pv: [move],
        nodes: 0,
      };
    });
  }

  /** `onLines` is given the best moves after each depth, and at the end if there is news. */
  run(onLines?: (best: readonly RootMove[]) => void): void {
    const { search, moves, request } = this;
    const count = Math.min(request.multiPv ?? 1, moves.length);
    // Pruning can hide a mate for some plies, but a search for one that is not there must end too.
    const last = Math.min(request.depth ?? MAX_DEPTH, 4 * (request.mate ?? MAX_DEPTH) + 8, MAX_DEPTH);
    const first = 1 + ((this.control.helper ?? 0) % 2);
    const isWeakened = (request.skill ?? FULL_SKILL) < FULL_SKILL;
    const candidates = isWeakened || this.control.helper ? [] : moves.map(({ move }) => move);
    const checks = new CheckSearch(search, candidates, request.clock !== undefined);
    let stable = 0;
    for (let depth = first; ; depth++) {
      const { move, score } = moves[0];
      search.selDepth = 0;
      if (!isMate(score)) this.adopt(checks.resume(), depth);
      for (let index = 0; index < count && !search.aborted; index++) this.searchLine(index, depth);
      if (!search.aborted && count > 1)
        moves.splice(0, count, ...moves.slice(0, count).sort((a, b) => b.score - a.score));
      const isNewMate = isMate(moves[0].score) && !isMate(score);
      if (!search.aborted || depth === first || moves[0].move !== move || isNewMate) onLines?.(moves.slice(0, count));
      stable = moves[0].move === move ? stable + 1 : 0;
      if (search.aborted || depth >= last || this.isSettled(depth, stable, score - moves[0].score)) break;
    }
    search.lastScores.set(search.position.seat, moves[0].score);
  }

  /** Puts the first move of a mate in front. Later iterations can only find a shorter one. */
  private adopt(mate: ProvedMate | undefined, depth: number): void {
    if (!mate) return;
    const { moves } = this;
    const index = moves.findIndex(({ move }) => move === mate.pv[0]);
    const [root] = moves.splice(index, 1);
    moves.unshift({ ...root, ...mate, floor: mate.score, depth });
  }

  private isSettled(depth: number, stable: number, fall: number): boolean {
    const { moves, request, search, time } = this;
    const [{ score, pv, nodes }] = moves;
    if (request.mate && score >= Scores.MinMate && mateDistance(search.position, score, pv) <= request.mate)
      return true;
    if (this.control.satisfied?.(search.nodes) || search.nodes >= nodesForSkill(request, score)) return true;
    if (!request.clock) return false;
    const isForced = moves.length === 1 && search.nodes >= FORCED_MOVE_NODES;
    if (isForced || (isMate(score) && depth >= Scores.Mate - Math.abs(score) + MATE_CONFIRMATIONS)) {
      return time.isClockRunning();
    }
    const elsewhere = 1 - nodes / Math.max(1, search.nodes);
    const fallSinceLastTurn = isDecisive(score) ? 0 : (search.lastScores.get(search.position.seat) ?? score) - score;
    return !time.allowsIteration({ fall, fallSinceLastTurn, stable, elsewhere });
  }

  /** A line that rests on a ruling is searched again, with every ruling proved, before it is believed. */
  private searchLine(index: number, depth: number): void {
    const { search, moves } = this;
    const before = moves[index].score;
    this.aspirate(index, depth);
    if (search.provesRulings || !isDecisive(moves[index].score) || isMate(moves[index].score)) return;
    search.provesRulings = true;
    moves[index].score = before;
    this.aspirate(index, depth);
  }

  /** Finds the best of the moves from `first` on, in an aspiration window that widens when the score falls outside. */
  private aspirate(first: number, depth: number): void {
    const guess = this.moves[first].score;
    let width: number =
      depth < Tuning.AspirationDepth || isDecisive(guess) ? 2 * Scores.Infinite : Tuning.AspirationWindow;
    let alpha = Math.max(guess - width, -Scores.Infinite);
    let beta = Math.min(guess + width, Scores.Infinite);
    let reduction = 0;
    for (;;) {
      const score = this.searchRoot(first, alpha, beta, depth, reduction);
      if (this.search.aborted || (score > alpha && score < beta)) return;
      reduction = score >= beta && !isDecisive(score) ? Math.min(reduction + 1, Tuning.AspirationReduction) : 0;
      width = width > 500 ? 2 * Scores.Infinite : 2 * width;
      if (score <= alpha) alpha = Math.max(score - width, -Scores.Infinite);
      else beta = Math.min(score + width, Scores.Infinite);
    }
  }

  /**
   * Searches `less` plies short of the iteration's depth. A move that raises alpha goes to the front, so the order is right
   * even if the search is cut short.
   */
  private searchRoot(first: number, firstAlpha: number, beta: number, iteration: number, less: number): number {
    const { search, moves } = this;
    const depth = iteration - less;
    const { exports } = search;
    let alpha = firstAlpha;
    let best: number = -Scores.Infinite;
    for (let index = first; index < moves.length && alpha < beta; index++) {
      const root = moves[index];
      const count = index - first;
      const reduction =
        root.isNoisy || depth < 3 || count < 2 ? 0 : Math.max(0, exports.baseReduction(depth, count) - 1);
      const before = search.nodes;
      const [low, high] = [withoutNoise(alpha, root), withoutNoise(beta, root)];
      const searched = exports.searchMove(root.move, low, high, depth, reduction, count === 0 ? 1 : 0, 1);
      const found = Math.max(searched, root.floor);
      root.nodes += search.nodes - before;
      if (search.aborted) break;
      const score = isDecisive(found) ? found : found + root.noise;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      root.score = score;
      root.depth = iteration;
      if (found === searched || !isMate(found)) root.pv = search.pvAfter(root.move);
      moves.copyWithin(first + 1, first, index)[first] = root;
    }
    return best;
  }
}

export const withoutNoise = (score: number, { noise }: RootMove): number => (isDecisive(score) ? score : score - noise);
