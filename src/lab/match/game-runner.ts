import { POOL } from '../../core/chance.js';
import { legalMoves } from '../../core/generate.js';
import type { Variant } from '../../core/variant.js';
import { InputError, quote } from '../../definition/errors.js';
import { MAX_PLIES, type Result, resultOf } from '../../game/game.js';
import type { Referee } from '../../game/referee.js';
import { type GameRecord, playerTag, recordOf, type Tags } from '../../records/record.js';
import { Forfeit } from '../engine-process.js';
import { openRound, seedOf } from './openings.js';
import { EVENT } from './pgn-file.js';
import type { Player, PlayerMove } from './players.js';
import { Resignation } from './resignation.js';
import { type GameOutcome, type MatchSettings, roundSize, specOf } from './settings.js';

type GameEnd = Pick<GameOutcome, 'points' | 'result' | 'reason' | 'forfeit'>;

/** As cutechess and fastchess write it: `+0.31/12 0.052s` or `-M4/20 0.003s`. The score is the mover's; a mate counts plies. */
function moveComment({ score, depth = 0 }: PlayerMove, milliseconds: number): string {
  const time = `${(milliseconds / 1000).toFixed(3)}s`;
  if (!score) return time;
  const sign = score.cp > 0 ? '+' : score.cp < 0 ? '-' : '';
  const size = score.matePlies === undefined ? (Math.abs(score.cp) / 100).toFixed(2) : `M${Math.abs(score.matePlies)}`;
  return `${sign}${size}/${depth} ${time}`;
}

/** Plays one game at a time between a pair of players. */
export class GameRunner {
  private choices = 0;
  /** A PGN comment for each ply since the opening. */
  private comments: string[] = [];
  /** The index of the player whose answer is awaited. */
  private awaited = 0;

  /** `timeout` is how many milliseconds a program that is on no clock may be silent. */
  constructor(
    private readonly variant: Variant,
    private readonly settings: MatchSettings,
    private readonly players: readonly Player[],
    private readonly timeout: number,
  ) {}

  /** Plays the game with this number. Its record is made only on request, with any further tags. */
  async play(game: number): Promise<{ outcome: GameOutcome; record(tags: Tags): GameRecord }> {
    const { variant, settings } = this;
    const size = roundSize(settings, variant.seats);
    const seat = game % size;
    const referee = openRound(variant, settings, Math.floor(game / size));
    const opening = referee.game.plies;
    this.choices = 0;
    this.comments = [];
    const ending = await this.playMoves(referee, seat, game).catch((error) => this.forfeit(error, seat));
    const outcome = { game, seat, ...ending, plies: referee.game.plies - opening, choices: this.choices };
    const { comments } = this;
    const record = (tags: Tags): GameRecord => {
      const whole = recordOf(referee.game, { ...this.tags(outcome, referee), ...tags });
      for (const [ply, move] of whole.moves.entries())
        move.comments.push(ply < opening ? 'book' : comments[ply - opening]);
      return whole;
    };
    return { outcome, record };
  }

  private async playMoves(referee: Referee, firstSeat: number, number: number): Promise<GameEnd> {
    const { clock, margin, seed, resign = Number.POSITIVE_INFINITY } = this.settings;
    for (const [index, player] of this.players.entries()) {
      this.awaited = index;
      await player.newGame(this.variant, seedOf(seedOf(seed, number), index));
    }
    const { game } = referee;
    const times = new Array<number>(this.variant.seats).fill(clock?.time ?? 0);
    const resignation = new Resignation(resign);
    while (!game.result().over && game.plies < MAX_PLIES) {
      const { seat } = game;
      this.awaited = seat === firstSeat ? 0 : 1;
      this.choices += legalMoves(game.position).length;
      const timeout = clock
        ? times[seat] + margin + 1000
        : this.timeout + (specOf(this.settings, this.awaited).movetime ?? 0);
      const began = performance.now();
      let elapsed = 0;
      const reply = await this.players[this.awaited]
        .move(referee.viewOf(seat), clock && { times, increment: clock.increment }, timeout)
        .finally(() => {
          elapsed = performance.now() - began;
          times[seat] -= elapsed;
          if (clock && times[seat] < -margin) throw new Forfeit('ran out of time');
        });
      times[seat] = Math.max(0, times[seat]) + (clock?.increment ?? 0);
      try {
        referee.play(reply.move);
      } catch (error) {
        throw error instanceof InputError ? new Forfeit(`played the illegal move ${quote(reply.move)}`) : error;
      }
      this.comments.push(moveComment(reply, elapsed));
      const winner = resignation.note(seat, reply.score?.cp);
      if (winner !== undefined && !game.result().over)
        return this.ending(resultOf(this.variant, winner, 'resignation'));
    }
    return this.ending(game.result());
  }

  private ending({ winner, score, over, reason = 'the longest game allowed' }: Result): GameEnd {
    const { seats } = this.variant.definition;
    const points = seats.map((_, seat) => (winner === undefined ? 1 / seats.length : Number(seat === winner)));
    return { points, result: over ? score : '1/2-1/2', reason };
  }

  /** The point goes to the other player's seats. */
  private async forfeit(error: unknown, firstSeat: number): Promise<GameEnd> {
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

  private tags({ game, seat, result, reason, forfeit }: GameOutcome, referee: Referee): Tags {
    const { variant } = this;
    const { clock } = this.settings;
    const nameOf = (index: number): string => specOf(this.settings, index).name;
    return {
      Event: EVENT,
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
