import type { Variant } from '../core/variant.js';
import { atPly } from '../definition/errors.js';
import type { ArbiterOptions } from '../game/arbiter.js';
import { checkLength, Game } from '../game/game.js';
import type { FirstRank } from '../notation/coordinates.js';

/** A game as plain data. */
export interface Transcript {
  readonly fen: string;
  readonly moves: readonly string[];
  readonly firstRank: FirstRank;
  readonly limits: ArbiterOptions;
}

export function transcriptOf({ startFen, moves, firstRank, limits }: Game): Transcript {
  return { fen: startFen, moves, firstRank, limits };
}

/** Clients send the whole game before each search. This keeps the last one, and plays only the moves that are new. */
export class Replay {
  private game: Game | undefined;
  private start = '';

  /** `normalise` may rewrite each new move. After an `InputError` the game last returned is as it was. */
  follow(variant: Variant, transcript: Transcript, normalise = (_: Game, move: string): string => move): Game {
    const { fen, moves, firstRank, limits } = transcript;
    checkLength(moves.length);
    const start = JSON.stringify([fen, firstRank, limits]);
    const known = this.game?.variant === variant && this.start === start ? this.game : undefined;
    const game = known ?? new Game(variant, { fen, firstRank, ...limits });
    let shared = 0;
    const played = game.moves;
    while (shared < played.length && played[shared] === moves[shared]) shared++;
    const dropped = played.slice(shared);
    rewind(game, shared);
    try {
      for (const move of moves.slice(shared)) game.play(normalise(game, move));
    } catch (error) {
      const ply = game.plies + 1;
      rewind(game, shared);
      for (const move of dropped) game.play(move);
      throw atPly(error, ply);
    }
    this.game = game;
    this.start = start;
    return game;
  }
}

function rewind(game: Game, plies: number): void {
  while (game.plies > plies) game.undo();
}
