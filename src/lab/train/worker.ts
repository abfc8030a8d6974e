// What one thread of a training run does. The run calls these methods by name, through a `ThreadPool`.
import type { MessagePort } from 'node:worker_threads';
import { listSeatsIn } from '../../core/endings.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { InputError } from '../../definition/errors.js';
import type { WeightsChoice } from '../../eval/stored/choice.js';
import type { TrainedWeights } from '../../eval/stored/tables.js';
import { parseFen } from '../../notation/fen.js';
import { HashTable } from '../../search/hash-table.js';
import { Searcher } from '../../search/searcher.js';
import { loadVariant } from '../../variants/registry.js';
import { type FitPlan, type FitStage, type FittedPart, Fitter } from './fitter.js';
import { GameResult, pointsOf } from './game-data.js';
import { eachGame, type GamePack } from './game-pack.js';
import { LinearRows } from './linear-rows.js';
import { Sampler, type Samples } from './samples.js';
import { dataOf, type GamePlan, playGame } from './self-play.js';

/** Searches are short, and a small table stays in the processor's cache. */
const HASH_MB = 1;

export class TrainingThread {
  // `useGame`, `usePrior` and `beginFit` set these, in that order.
  private variant!: Variant;
  private start!: Position;
  private prior!: TrainedWeights;
  private rows!: LinearRows;
  private sampler!: Sampler;
  private fitter!: Fitter;
  private readonly searchers = [0, 1].map(() => new Searcher(new HashTable(HASH_MB)));

  useGame(id: string): void {
    this.variant = loadVariant(id);
    this.start = parseFen(this.variant, this.variant.definition.start);
  }

  usePlayers(champion: WeightsChoice, challenger: WeightsChoice = champion): void {
    this.searchers[0].useWeights(champion);
    this.searchers[1].useWeights(challenger);
  }

  /** The champion plays itself. */
  playSelf(plan: GamePlan): Uint8Array {
    const { variant, searchers } = this;
    const { referee, scores, result } = playGame(new Array(variant.seats).fill(searchers[0]), variant, plan);
    return dataOf(referee, scores, result);
  }

  /** The challenger takes each seat in turn, from one start. Returns its share of the points. */
  playRound(plan: GamePlan): number {
    const { variant, searchers } = this;
    const seats = [...variant.definition.seats.keys()];
    const pointsAt = (seat: number): number => {
      const { referee, result } = playGame(
        seats.map((each) => searchers[each === seat ? 1 : 0]),
        variant,
        plan,
        searchers[0],
      );
      const seatsIn = listSeatsIn(referee.game.position);
      return pointsOf(result === GameResult.BrokenOff ? GameResult.Draw : result, seats.length, seatsIn)?.[seat] ?? 0;
    };
    return seats.reduce((sum, seat) => sum + pointsAt(seat), 0) / seats.length;
  }

  usePrior(prior: TrainedWeights): void {
    this.prior = prior;
    this.rows = new LinearRows(this.start, prior);
    this.sampler = new Sampler(this.start, prior, this.rows);
  }

  /** The samples last only until the next call. */
  sample(pack: GamePack): Samples {
    eachGame(pack, (data) => this.sampler.addGame(data));
    return this.sampler.take();
  }

  beginFit(plan: FitPlan, thread: number): void {
    this.fitter = new Fitter(this.start, this.prior, this.rows, plan, thread);
  }

  learn(stage: FitStage): void {
    this.fitter.learn(stage);
  }

  shrinkFit(share: number): void {
    this.fitter.shrink(share);
  }

  finishFit(): FittedPart {
    return this.fitter.finish();
  }
}

export interface ThreadCall {
  readonly method: keyof TrainingThread;
  readonly args: readonly unknown[];
}

export type TrainerReply = { readonly value: unknown } | { readonly refusal: string };

export function invoke(thread: TrainingThread, { method, args }: ThreadCall): unknown {
  return (thread[method] as (...args: readonly unknown[]) => unknown)(...args);
}

export function work(port: MessagePort): void {
  const thread = new TrainingThread();
  const reply = (message: TrainerReply): void => port.postMessage(message);
  port.on('message', (call: ThreadCall) => {
    try {
      reply({ value: invoke(thread, call) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply({ refusal: error.message });
    }
  });
}
