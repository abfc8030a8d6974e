import { scramble } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { type WeightsChoice, weightsFor } from '../eval/stored/choice.js';
import type { Game } from '../game/game.js';
import { formatMove } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { Deepening, withoutNoise } from './deepening.js';
import { HashTable } from './hash-table.js';
import { endsInReveal, formatPv, scoreOf } from './report.js';
import {
  checkRequest,
  DEFAULT_HASH_MB,
  type SearchControl,
  type SearchInfo,
  type SearchRequest,
  type SearchResult,
} from './request.js';
import { Search } from './search.js';
import { TimeManager } from './time-manager.js';

/** Finds moves in any game, on the thread that calls it. It sees only what a game's position shows, never a deal. */
export class Searcher {
  private current: Search | undefined;
  private weights: WeightsChoice = 'shipped';
  private timesCleared = 0;

  constructor(private readonly table = new HashTable(DEFAULT_HASH_MB)) {}

  /** Searches a game's current position until one of the request's limits is reached. The game is not changed. */
  search(game: Game, request: SearchRequest, control: SearchControl = {}): SearchResult {
    checkRequest(request);
    const time = new TimeManager(request, control);
    this.forgetIfCleared();
    const search = this.searchFor(game.variant);
    const { position } = search;
    const { seats, definition } = game.variant;
    const bestReply = seats > 2 && (request.opponents ?? definition.opponents ?? 'best-reply') === 'best-reply';
    if (!control.helper) this.table.age();
    search.setRoot(game.position, game.limits);
    const allowed = request.searchmoves && new Set(request.searchmoves);
    const moves = search
      .begin(time, this.saltFor(search, bestReply), bestReply)
      .filter((move) => allowed?.has(formatMove(position, move, game.firstRank)) ?? true);
    if (moves.length === 0) return { lines: [], nodes: 0 };

    let lines: SearchInfo[] = [];
    const deepening = new Deepening(search, time, request, control, moves);
    deepening.run((best) => {
      const { nodes, selDepth } = search;
      const elapsed = time.elapsed();
      lines = best.map((root, index) => ({
        depth: root.depth,
        seldepth: Math.max(selDepth, root.depth),
        multipv: index + 1,
        score: scoreOf(search, withoutNoise(root.score, root), root.pv, request.wdl),
        nodes,
        nps: Math.round((1000 * nodes) / Math.max(elapsed, 1)),
        time: Math.round(elapsed),
        pv: formatPv(position, root.pv, game.firstRank),
      }));
      for (const line of lines) control.onInfo?.(line);
    });
    const [move, reply] = lines[0].pv;
    const isUnknown = endsInReveal(position, deepening.moves[0].pv.slice(0, 2));
    return { move, ponder: isUnknown ? undefined : reply, lines, nodes: search.nodes };
  }

  /** Chooses the evaluation for later searches. One of a game that the weights are not for throws an `InputError`. */
  useWeights(weights: WeightsChoice): void {
    if (weights === this.weights) return;
    this.weights = weights;
    this.current = undefined;
  }

  /** Builds a game's tables now, so that its first search does not spend its time on them. */
  prepare(variant: Variant): void {
    this.searchFor(variant);
  }

  /** Forgets what earlier searches learnt. */
  clear(): void {
    this.table.clear();
    this.forgetIfCleared();
  }

  /** The table's owner may clear it too, and so may another searcher that uses it. */
  private forgetIfCleared(): void {
    if (this.timesCleared !== this.table.timesCleared) this.current?.clear();
    this.timesCleared = this.table.timesCleared;
  }

  /** The salt keeps this game's TT entries apart from those of other games, other weights and their other network. */
  private saltFor({ position, evaluator }: Search, bestReply: boolean): number {
    const { id, seats } = position.variant;
    // With more than two seats a score is for one of them against the rest, so it is of no use to another.
    const outlook = seats > 2 ? ` ${bestReply} ${evaluator.outlook()}` : '';
    const weights = typeof this.weights === 'string' ? this.weights : this.weights.checksum;
    const scope = `${id} ${weights}${evaluator.isEnding ? ' ending' : ''}${outlook}`;
    return [...scope].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 0);
  }

  private searchFor(variant: Variant): Search {
    if (this.current?.position.variant !== variant) {
      const start = parseFen(variant, variant.definition.start);
      this.current = new Search(start, weightsFor(start, this.weights), this.table);
    }
    return this.current;
  }
}
