import { outcomesOf } from '../core/chance.js';
import type { Move } from '../core/encoding.js';
import { Game } from '../game/game.js';
import { type GameRecord, type RecordedMove, recordedMove } from '../records/record.js';

interface Place {
  readonly line: readonly RecordedMove[];
  readonly index: number;
}

const moveAt = ({ line, index }: Place): RecordedMove => line[index];

/** A move and all that the record offers in its place. */
function withAlternatives(place: Place): Place[] {
  const found: Place[] = [];
  // A list rather than recursion, since each alternative may be written inside the one before it.
  for (const waiting = [place]; waiting.length > 0; ) {
    const next = waiting.pop() as Place;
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

/** A walk through a record's tree of moves. Moves of the student's own are kept only until they are stepped back. */
export class Study {
  readonly game: Game;
  private readonly path: Place[] = [];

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

  /** The moves that the record goes on with, its own line's first. */
  continuations(): RecordedMove[] {
    return this.places().map(moveAt);
  }

  /** Steps on by one of the `continuations`, if there is one. */
  forward(choice = 0): boolean {
    const place = this.places()[choice];
    if (place) this.enter(place);
    return place !== undefined;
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

  /** Steps on to the next place where the record offers a choice, or else to the end. */
  toFork(): void {
    while (this.forward() && this.places().length === 1);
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
    for (const place of before) this.enter(place);
    return false;
  }

  /** Plays a legal move, in the record or not. A reveal can only be followed if the record says what it showed. */
  follow(move: Move): boolean {
    const recorded = this.places().find((place) => moveAt(place).move === move);
    const { position } = this.game;
    if (!recorded && outcomesOf(position, move).length > 0) return false;
    this.enter(recorded ?? { line: [recordedMove(position, { move, outcome: 0 })], index: 0 });
    return true;
  }

  private places(): Place[] {
    return withAlternatives(this.ahead());
  }

  private ahead(): Place {
    const last = this.path.at(-1);
    return last ? { line: last.line, index: last.index + 1 } : { line: this.record.moves, index: 0 };
  }

  private enter(place: Place): void {
    this.game.playParsed(moveAt(place));
    this.path.push(place);
  }
}
