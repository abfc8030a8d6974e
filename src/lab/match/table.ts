import { POOL } from '../../core/chance.js';
import { legalMoves } from '../../core/generate.js';
import type { Variant } from '../../core/variant.js';
import { InputError, quote } from '../../definition/errors.js';
import { MOST_PLIES, type Result, resultOf } from '../../game/game.js';
import type { Referee } from '../../game/referee.js';
import { type GameRecord, playerTag, recordOf } from '../../records/record.js';
import { Forfeit } from '../program.js';
import { openRound, seedOf } from './openings.js';
import type { Player } from './players.js';
import { Resignation } from './resignation.js';
import { type MatchSettings, type Outcome, roundSize, specOf } from './settings.js';

type Ending = Pick<Outcome, 'points' | 'result' | 'reason' | 'forfeit'>;

/** A pair of players, and a referee who plays one game at a time between them. */
export class Table {
  private choices = 0;
  /** The index of the player whose answer is awaited. */
  private awaited = 0;

  /** `patience` is how many milliseconds a program that is on no clock may be silent. */
  constructor(
    private readonly variant: Variant,
    private readonly settings: MatchSettings,
    private readonly players: readonly Player[],
    private readonly patience: number,
  ) {}

  async play(game: number): Promise<{ outcome: Outcome; record: () => GameRecord }> {
    const { variant, settings } = this;
    const size = roundSize(settings, variant.seats);
    const seat = game % size;
    const referee = openRound(variant, settings, Math.floor(game / size));
    const opening = referee.game.moves.length;
    this.choices = 0;
    const ending = await this.conduct(referee, seat, game).catch((error) => this.forfeit(error, seat));
    const outcome = { game, seat, ...ending, plies: referee.game.moves.length - opening, choices: this.choices };
    return { outcome, record: () => recordOf(referee.game, this.tags(outcome, referee)) };
  }

  private async conduct(referee: Referee, firstSeat: number, number: number): Promise<Ending> {
    const { clock, margin, seed, resign = Number.POSITIVE_INFINITY } = this.settings;
    for (const [index, player] of this.players.entries()) {
      this.awaited = index;
      await player.newGame(this.variant, seedOf(seedOf(seed, number), index));
    }
    const { game } = referee;
    const times = new Array<number>(this.variant.seats).fill(clock?.time ?? 0);
    const resignation = new Resignation(resign);
    while (!game.result().over && game.moves.length < MOST_PLIES) {
      const { seat } = game;
      this.awaited = seat === firstSeat ? 0 : 1;
      this.choices += legalMoves(game.position).length;
      const patience = clock
        ? times[seat] + margin + 1000
        : this.patience + (specOf(this.settings, this.awaited).movetime ?? 0);
      const began = performance.now();
      const { move, score } = await this.players[this.awaited]
        .move(referee.viewOf(seat), clock && { times, increment: clock.increment }, patience)
        .finally(() => {
          times[seat] -= performance.now() - began;
          if (clock && times[seat] < -margin) throw new Forfeit('ran out of time');
        });
      times[seat] = Math.max(0, times[seat]) + (clock?.increment ?? 0);
      try {
        referee.play(move);
      } catch (error) {
        throw error instanceof InputError ? new Forfeit(`played the illegal move ${quote(move)}`) : error;
      }
      const winner = resignation.note(seat, score);
      if (winner !== undefined && !game.result().over)
        return this.ending(resultOf(this.variant, winner, 'resignation'));
    }
    return this.ending(game.result());
  }

  private ending({ winner, score, over, reason = 'the longest game allowed' }: Result): Ending {
    const { seats } = this.variant.definition;
    const points = seats.map((_, seat) => (winner === undefined ? 1 / seats.length : Number(seat === winner)));
    return { points, result: over ? score : '1/2-1/2', reason };
  }

  /** The point goes to the other player's seats. */
  private async forfeit(error: unknown, firstSeat: number): Promise<Ending> {
    if (!(error instanceof Forfeit)) throw error;
    const { variant, awaited } = this;
    await this.players[awaited].close();
    const { seats } = variant.definition;
    const winners = [...seats.keys()].filter((seat) => (seat === firstSeat) === (awaited === 1));
    const result =
      seats.length === 2 ? ['1-0', '0-1'][winners[0]] : winners.length === 1 ? seats[winners[0]].name : '*';
    const points = seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    return { points, result, reason: error.message, forfeit: awaited };
  }

  private tags({ game, seat, result, reason, forfeit }: Outcome, referee: Referee): Record<string, string> {
    const { variant } = this;
    const { clock } = this.settings;
    const nameOf = (index: number): string => specOf(this.settings, index).name;
    return {
      Event: 'bianqi match',
      Date: new Date().toISOString().slice(0, 10).replaceAll('-', '.'),
      Round: String(game + 1),
      ...Object.fromEntries(
        variant.definition.seats.map((_, each) => [playerTag(variant, each), nameOf(each === seat ? 0 : 1)]),
      ),
      Result: result,
      Termination: forfeit === undefined ? reason : `${nameOf(forfeit)} ${reason}`,
      ...(clock && { TimeControl: `${clock.time / 1000}+${clock.increment / 1000}` }),
      ...(variant.find(POOL) && { DealSeed: String(referee.seed) }),
    };
  }
}
