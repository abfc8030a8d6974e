import { outcomesOf } from '../core/chance.js';
import type { Seat } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Variant } from '../core/variant.js';
import { type Game, variantOf } from '../game/game.js';
import { formatCoordinates } from '../notation/cell-pairs.js';
import { type Played, parseMove, parsePlayed } from '../notation/coordinates.js';
import { withStart } from './start.js';

/** Tags by their PGN names, such as `Event` and `Red`. */
export type Tags = Record<string, string>;

/** One ply of a record. */
export interface RecordedMove extends Played {
  /** In coordinates, as played, with ranks from 1: what `Game.play` takes. */
  readonly text: string;
  /** The comments that open a variation, on its first move. */
  commentsBefore?: string[];
  comments: string[];
  /** PGN's numbered marks: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  nags: number[];
  /** Lines that replace this move, and so start from the position before it. */
  variations: RecordedMove[][];
}

/** A game with its tags, comments and variations. All its moves are legal. */
export interface GameRecord {
  readonly variant: Variant;
  readonly startFen: string;
  /** Without the derived tags: `Game`, `Variant`, `FEN`, `SetUp`, `Format` and `Result`. */
  tags: Tags;
  /** `1-0`, `0-1`, `1/2-1/2`, `*` or, with more than two seats, the winner's name. */
  result: string;
  /** The comments before the first move. */
  comments: string[];
  /** The main line. */
  moves: RecordedMove[];
}

/** The record of a game so far. A `Result` tag overrides the board's result, as after a resignation. */
export function recordOf(game: Game, tags: Readonly<Tags> = {}): GameRecord {
  const { variant, startFen, firstRank } = game;
  const { Result: result = game.result().score, ...rest } = tags;
  const moves = withStart(variant, startFen, (position) =>
    game.moves.map((text) => {
      const recorded = recordedMove(position, parsePlayed(position, text, firstRank));
      position.make(recorded.move, recorded.outcome);
      return recorded;
    }),
  );
  return { variant, startFen, tags: rest, result, comments: [], moves };
}

/** A legal move of the position, without notes. */
export function recordedMove(position: Position, played: Played): RecordedMove {
  const { move, outcome } = played;
  return { move, outcome, text: formatCoordinates(position, played), comments: [], nags: [], variations: [] };
}

/** Plays through a line up to its first reveal, whose outcome is unknown, and then restores the position. */
export function* walkLine(
  position: Position,
  moves: readonly string[],
): Generator<{ position: Position; played: Played }> {
  const { ply } = position;
  try {
    for (const text of moves) {
      const move = parseMove(position, text);
      yield { position, played: { move, outcome: 0 } };
      if (outcomesOf(position, move).length > 0) return;
      position.make(move);
    }
  } finally {
    while (position.ply > ply) position.unmake();
  }
}

/** A search's line. A record cannot hold a reveal without what it showed, so the line stops short of one. */
export const recordedPv = (position: Position, pv: readonly string[]): RecordedMove[] =>
  Array.from(walkLine(position, pv), ({ played }) =>
    outcomesOf(position, played.move).length > 0 ? [] : recordedMove(position, played),
  ).flat();

/** The seat that won, by the record's result. */
export function winnerOf({ variant, result }: GameRecord): Seat | undefined {
  const seat = (variant.seats === 2 ? ['1-0', '0-1'] : variant.definition.seats.map(({ name }) => name)).indexOf(
    result,
  );
  return seat < 0 ? undefined : seat;
}

/** The record of a game's first plies. The result and the count of plies were the whole game's, so they are dropped. */
export function truncated(record: GameRecord, plies: number): GameRecord {
  const { PlyCount: _, ...tags } = record.tags;
  return { ...record, tags, result: '*', moves: record.moves.slice(0, plies) };
}

/**
 * A record that has been through JSON or `structuredClone` has only its variant's id. This loads the variant, and reads
 * the moves again from their text, since their integer form may differ between releases.
 */
export function revived(record: GameRecord): GameRecord {
  if ((record.variant as unknown) instanceof Variant) return record;
  const variant = variantOf(record.variant?.id);
  const reread = (position: Position, line: readonly RecordedMove[]): RecordedMove[] => {
    const moves = line.map((each) => {
      const variations = each.variations.map((variation) => reread(position, variation));
      const played = parsePlayed(position, each.text);
      position.make(played.move, played.outcome);
      return { ...each, ...played, variations };
    });
    for (const _ of moves) position.unmake();
    return moves;
  };
  return { ...record, variant, moves: withStart(variant, record.startFen, (start) => reread(start, record.moves)) };
}

/** Whether a tag is derived from a record's other fields when it is written. */
export const isDerivedTag = (name: string): boolean => /^(game|variant|fen|setup|format|result)$/i.test(name);

/** The tag that names a seat's player: `Red`, `White`, `Black`, `Shu`. */
export function playerTag(variant: Variant, seat: number): string {
  const { name } = variant.definition.seats[seat];
  return /^[a-z]\w*$/i.test(name) ? name[0].toUpperCase() + name.slice(1) : `Seat${seat + 1}`;
}
