import { accelerated } from '../core/kernel/accelerated.js';
import { scramble } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { Evaluator } from '../eval/evaluator.js';
import { type WeightsChoice, weightsFor } from '../eval/stored/choice.js';
import type { Game } from '../game/game.js';
import { parseFen } from '../notation/fen.js';
import { Budget } from './budget.js';
import { Deepening } from './deepening.js';
import { HashTable } from './hash-table.js';
import { Line } from './line.js';
import { checkRequest, DEFAULT_HASH_MB, type SearchControl, type SearchRequest, type SearchResult } from './request.js';
import { Plies } from './scores.js';
import { limitedBySkill } from './skill.js';
import { Tree } from './tree.js';

/** Finds moves in any game, on the thread that calls it. It sees only what a game's position shows, never a deal. */
export class Searcher {
  private tree: Tree | undefined;
  private weights: WeightsChoice = 'shipped';

  constructor(private readonly table = new HashTable(DEFAULT_HASH_MB)) {}

  /** Searches a game's current position until one of the request's limits is reached. The game is not changed. */
  search(game: Game, request: SearchRequest, control: SearchControl = {}): SearchResult {
    checkRequest(request);
    const limited = limitedBySkill(request);
    const budget = new Budget(limited, control);
    const tree = this.treeFor(game.variant);
    const { seats, id, definition } = game.variant;
    const bestReply = seats > 2 && (request.opponents ?? definition.opponents ?? 'best-reply') === 'best-reply';
    if (!control.helper) this.table.age();
    tree.line.follow(game);
    // With more than two seats a score is for one of them against the rest, so it is of no use to another.
    const outlook = seats > 2 ? ` ${bestReply} ${tree.line.evaluator.outlook()}` : '';
    const scope = `${id} ${typeof this.weights === 'string' ? this.weights : this.weights.checksum}${outlook}`;
    tree.begin(
      budget,
      [...scope].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 0),
      bestReply,
    );
    return new Deepening(tree, budget, limited, control, game.firstRank).run();
  }

  /** Chooses the evaluation for later searches. One of a game that the weights are not for throws an `InputError`. */
  useWeights(weights: WeightsChoice): void {
    if (weights === this.weights) return;
    this.weights = weights;
    this.tree = undefined;
  }

  /** Builds a game's tables now, so that its first search does not spend its time on them. */
  prepare(variant: Variant): void {
    this.treeFor(variant);
  }

  /** Forgets what earlier searches learnt. */
  clear(): void {
    this.table.clear();
    this.tree?.history.clear();
  }

  private treeFor(variant: Variant): Tree {
    if (this.tree?.line.position.variant !== variant) {
      const start = parseFen(variant, variant.definition.start);
      const position = accelerated(start);
      const evaluator = new Evaluator(position, start, weightsFor(start, this.weights), Plies.Most + 1);
      this.tree = new Tree(new Line(position, evaluator), this.table);
    }
    return this.tree;
  }
}
