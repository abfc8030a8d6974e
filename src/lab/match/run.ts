import { appendFileSync } from 'node:fs';
import type { Variant } from '../../core/variant.js';
import { printable } from '../../definition/errors.js';
import { Progress } from '../../io/progress.js';
import { makePgn } from '../../records/pgn-writer.js';
import { owns } from '../shards.js';
import { appendOutcome, openJournal, type Plan } from './journal.js';
import { hire } from './players.js';
import { type Outcome, roundSize, specOf } from './settings.js';
import { makeStanding, type Summary, summarise } from './summary.js';
import { Table } from './table.js';

/** How a match is run. None of it changes which games are played. */
export interface RunOptions {
  /** How many games go on side by side. */
  readonly concurrency: number;
  /** Milliseconds that a program on no clock may be silent. */
  readonly patience: number;
  /** Two Elo differences. The match ends early once it is clear which is nearer the truth. */
  readonly sprt?: readonly number[];
  readonly journal?: string;
  readonly pgn?: string;
}

/** The numbers of the plan's games that fall to its shard and have no outcome. A round is never split. */
export function gamesLeft({ settings, seats, games, shard }: Plan, outcomes: readonly Outcome[]): number[] {
  const done = new Set(outcomes.map(({ game }) => game));
  const size = roundSize(settings, seats.length);
  return Array.from({ length: games }, (_, game) => game).filter(
    (game) => !done.has(game) && owns(shard, Math.floor(game / size)),
  );
}

export async function runMatch(variant: Variant, plan: Plan, options: RunOptions): Promise<Summary> {
  const { settings, seats } = plan;
  const { journal, pgn, sprt } = options;
  // A file that cannot be written should stop the match before its first game, not after.
  if (pgn) appendFileSync(pgn, '');
  const outcomes = journal ? openJournal(journal, plan) : [];
  const waiting = gamesLeft(plan, outcomes).reverse();
  const progress = new Progress(outcomes.length + waiting.length, outcomes.length);
  const summary = (): Summary => summarise(settings, seats, outcomes, sprt);
  const isDecided = (): boolean => sprt !== undefined && summary().sprt?.verdict !== 'undecided';

  const playAtOneTable = async (): Promise<void> => {
    // In self-play too each side has its own player, so that nothing that one has seen can help the other.
    const players = [0, 1].map((index) => hire(specOf(settings, index), options.patience));
    const table = new Table(variant, settings, players, options.patience);
    try {
      while (waiting.length > 0 && !isDecided()) {
        const { outcome, record } = await table.play(waiting.pop() as number);
        const text = pgn && makePgn(record());
        outcomes.push(outcome);
        if (pgn) appendFileSync(pgn, `${text}\n`);
        if (journal) appendOutcome(journal, outcome);
        if (outcome.forfeit !== undefined) {
          progress.clear();
          console.error(
            printable(`game ${outcome.game + 1}: ${specOf(settings, outcome.forfeit).name} ${outcome.reason}`),
          );
        }
        progress.update(outcomes.length, () => makeStanding(summary()));
      }
    } catch (error) {
      waiting.length = 0;
      throw error;
    } finally {
      await Promise.all(players.map((player) => player.close()));
    }
  };
  const tables = Math.min(options.concurrency, waiting.length);
  await Promise.all(Array.from({ length: tables }, playAtOneTable));
  progress.clear();
  return summary();
}
