import { outcomesOf } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Game } from '../game/game.js';
import { parseFen } from '../notation/fen.js';
import { type GameRecord, type RecordedMove, recordedMove } from '../records/record.js';

interface Cursor {
  readonly line: readonly RecordedMove[];
  readonly index: number;
}

const moveAt = ({ line, index }: Cursor): RecordedMove => line[index];

/** A move and all its alternatives in the record. */
function withAlternatives(cursor: Cursor): Cursor[] {
  const found: Cursor[] = [];
  // An explicit stack, since variations may be nested too deeply for recursion.
  for (const waiting = [cursor]; waiting.length > 0; ) {
    const next = waiting.pop() as Cursor;
    if (!moveAt(next)) continue;
    found.push(next);
    waiting.push(
      ...moveAt(next)
        .variations.map((line) => ({ line, index: 0 }))
        .reverse(),
    );
  }
  return found;
}

/** The first plies of a record's main line, each with the position before it. That object is reused. */
export function* replayLine(
  record: GameRecord,
  plies?: number,
): Generator<{ position: Position; played: RecordedMove }> {
  const position = parseFen(record.variant, record.startFen);
  for (const played of record.moves.slice(0, plies)) {
    yield { position, played };
    position.make(played.move, played.outcome);
  }
}

/** Navigates a record's tree of moves. The user's own moves are kept apart from it, and added when it is saved. */
export class Study {
  readonly game: Game;
  private readonly path: Cursor[] = [];
  /** The user's own moves, by the move that they follow; those from the start are under `undefined`. */
  private readonly tried = new Map<RecordedMove | undefined, RecordedMove[]>();

  constructor(readonly record: GameRecord) {
    this.game = new Game(record.variant, { fen: record.startFen });
  }

  /** The moves that led here. */
  get line(): RecordedMove[] {
    return this.path.map(moveAt);
  }

  /** The moves that led here, and the rest of their line. */
  wholeLine(): RecordedMove[] {
    const { line, index } = this.ahead();
    return [...this.line, ...line.slice(index)];
  }

  get isOnMainLine(): boolean {
    return this.path.every(({ line }) => line === this.record.moves);
  }

  /** The record's next moves, the current line's first. */
  continuations(): RecordedMove[] {
    return this.nextCursors().map(moveAt);
  }

  /** Steps forward by one of the `continuations`, if it exists. */
  forward(choice = 0): boolean {
    const cursor = this.nextCursors()[choice];
    if (cursor) this.enter(cursor);
    return cursor !== undefined;
  }

  back(): boolean {
    this.game.undo();
    return this.path.pop() !== undefined;
  }

  toStart(): void {
    while (this.path.length > 0) this.back();
  }

  toEnd(): void {
    while (this.forward());
  }

  /** Steps forward to the next branch in the record, or else to the end. */
  toFork(): void {
    while (this.forward() && this.nextCursors().length === 1);
  }

  /** Steps back to where the main line was left. */
  toMainLine(): void {
    while (!this.isOnMainLine) this.back();
  }

  /** Goes to just before a numbered move of this line. If it has none, nothing changes. */
  toMoveNumber(number: number): boolean {
    const before = [...this.path];
    const { position } = this.game;
    while (position.moveNumber >= number && this.back());
    while (position.moveNumber < number && this.path.length < before.length) this.enter(before[this.path.length]);
    while (position.moveNumber < number && this.forward());
    if (position.moveNumber === number) return true;
    this.toStart();
    for (const cursor of before) this.enter(cursor);
    return false;
  }

  /** Plays a legal move, in the record or not. A reveal can only be followed if the record says what it showed. */
  follow(move: Move): boolean {
    const recorded = this.nextCursors().find((cursor) => moveAt(cursor).move === move);
    const { position } = this.game;
    if (!recorded && outcomesOf(position, move).length > 0) return false;
    this.enter(recorded ?? { line: [this.tryMove(move)], index: 0 });
    return true;
  }

  /** The record with every line that the user has tried as a variation. An unfinished game is continued instead. */
  withTriedLines(): GameRecord {
    const { record } = this;
    const last = record.moves.at(-1);
    const moves = this.merged(record.moves, true, !last || record.result === '*');
    if (last && record.result !== '*') {
      // A finished game keeps its end, so a line from there is a variation that repeats the last move.
      const line = this.merged([last], false, true);
      line[0] = { ...last, comments: [], nags: [], variations: [] };
      if (line.length > 1) moves[moves.length - 1].variations.push(line);
    }
    return { ...record, moves };
  }

  private tryMove(move: Move): RecordedMove {
    const last = this.path.at(-1);
    const previous = last && moveAt(last);
    const others = this.tried.get(previous) ?? [];
    const tried = others.find((each) => each.move === move) ?? recordedMove(this.game.position, { move, outcome: 0 });
    if (!others.includes(tried)) this.tried.set(previous, [...others, tried]);
    return tried;
  }

  /** A copy of a line with the tried moves in it. Those in place of a variation's first move belong to its parent. */
  private merged(given: readonly RecordedMove[], isMain: boolean, mayGrow: boolean): RecordedMove[] {
    const line = [...given];
    const triedAt = (index: number): RecordedMove[] =>
      index > 0 || isMain ? (this.tried.get(line[index - 1]) ?? []) : [];
    while (mayGrow && triedAt(line.length).length > 0) line.push(triedAt(line.length)[0]);
    return line.map((move, index) => {
      const added = triedAt(index).flatMap((other) => (other === move ? [] : [[other]]));
      return { ...move, variations: [...move.variations, ...added].map((each) => this.merged(each, false, true)) };
    });
  }

  private nextCursors(): Cursor[] {
    return withAlternatives(this.ahead());
  }

  private ahead(): Cursor {
    const last = this.path.at(-1);
    return last ? { line: last.line, index: last.index + 1 } : { line: this.record.moves, index: 0 };
  }

  private enter(cursor: Cursor): void {
    this.game.playParsed(moveAt(cursor));
    this.path.push(cursor);
  }
}
