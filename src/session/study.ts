import { outcomesOf } from '../core/chance.js';
import type { Move, Outcome } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { Game } from '../game/game.js';
import type { Played } from '../notation/coordinates.js';
import { parseFen } from '../notation/fen.js';
import { type GameRecord, type RecordedMove, recordedMove, truncated } from '../records/record.js';

interface Cursor {
  readonly line: RecordedMove[];
  readonly index: number;
}

const moveAt = ({ line, index }: Cursor): RecordedMove => line[index];

/** A move and its alternatives. */
function withAlternatives(cursor: Cursor): Cursor[] {
  return moveAt(cursor) ? [cursor, ...moveAt(cursor).variations.map((line) => ({ line, index: 0 }))] : [];
}

/** A deep copy of a line, in which all the alternatives to a move are its own variations, and none is nested in another. */
function flattened(main: readonly RecordedMove[]): RecordedMove[] {
  const copyOf = (line: readonly RecordedMove[]): RecordedMove[] =>
    line.map((move) => ({ ...move, comments: [...move.comments], nags: [...move.nags] }));
  const result = copyOf(main);
  // Explicit stacks, since variations may be nested too deeply for recursion.
  for (const moves = [...result]; moves.length > 0; ) {
    const move = moves.pop() as RecordedMove;
    const waiting = move.variations.toReversed();
    move.variations = [];
    while (waiting.length > 0) {
      const line = copyOf(waiting.pop() as RecordedMove[]);
      if (line.length === 0) continue;
      waiting.push(...line[0].variations.toReversed());
      line[0].variations = [];
      move.variations.push(line);
      for (const later of line.slice(1)) moves.push(later);
    }
  }
  return result;
}

/** A move has one of PGN's marks 1 to 6, and its position one of the judgements 10 to 21. */
const markGroup = (nag: number): number => (nag <= 6 ? 1 : nag >= 10 && nag <= 21 ? 10 : nag);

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

/** Navigates and edits a record's tree of moves. It works on a copy, so the record that it is given does not change. */
export class Study {
  readonly game: Game;
  /** With every change so far. */
  readonly record: GameRecord;
  /** How many changes have been made. */
  revision = 0;
  private readonly path: Cursor[] = [];

  constructor(record: GameRecord) {
    this.record = { ...record, comments: [...record.comments], moves: flattened(record.moves) };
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

  /**
   * Plays a legal move. One that the record lacks is added: at the end of its line, or else as a variation. A reveal
   * needs an outcome, unless the record has the move.
   */
  follow(move: Move, outcome?: Outcome): boolean {
    const isSame = (other: Played): boolean => other.move === move && other.outcome === (outcome ?? other.outcome);
    const recorded = (): Cursor | undefined => this.nextCursors().find((cursor) => isSame(moveAt(cursor)));
    if (!recorded() && !outcome && outcomesOf(this.game.position, move).length > 0) return false;
    if (!recorded()) this.leaveFinishedGame();
    const known = recorded();
    if (known) this.enter(known);
    else this.add({ move, outcome: outcome ?? 0 }, this.ahead());
    return true;
  }

  /** The comments on the last move, or at the start those on the game. */
  get comments(): readonly string[] {
    return (this.line.at(-1) ?? this.record).comments;
  }

  setComments(comments: readonly string[]): void {
    (this.line.at(-1) ?? this.record).comments = comments.filter((text) => text.trim() !== '');
    this.revision++;
  }

  /** Gives the last move a NAG, in place of any of its kind. Without one, it removes them all. */
  mark(nag?: number): boolean {
    const last = this.line.at(-1);
    if (!last) return false;
    const kept = last.nags.filter((other) => markGroup(other) !== markGroup(nag ?? other));
    last.nags = (nag === undefined ? kept : [...kept, nag]).sort((a, b) => a - b);
    this.revision++;
    return true;
  }

  /** Steps back, and removes that move with all that follows it. Its first alternative takes its place. */
  deleteMove(): boolean {
    const deleted = this.path.at(-1);
    if (!deleted) return false;
    this.back();
    const branch = this.ahead();
    const { variations } = moveAt(branch);
    if (deleted.line === branch.line) this.replaceRest(branch, variations);
    else variations.splice(variations.indexOf(deleted.line), 1);
    this.revision++;
    return true;
  }

  /** Swaps the variation that the study is in with the line that it branches from. */
  promote(): boolean {
    const { line: moves, path } = this;
    const depth = path.findLastIndex(({ line, index }) => index === 0 && line !== this.record.moves);
    if (depth < 0) return false;
    const promoted = path[depth].line;
    while (path.length > depth) this.back();
    const branch = this.ahead();
    const rest = branch.line.slice(branch.index);
    const others = rest[0].variations.splice(0).filter((line) => line !== promoted);
    this.replaceRest(branch, [promoted, rest, ...others]);
    for (const move of moves.slice(depth)) this.forward(this.continuations().indexOf(move));
    this.revision++;
    return true;
  }

  /** Puts the first of these lines in place of a line's rest, with the others as its variations. */
  private replaceRest({ line, index }: Cursor, [first = [], ...others]: readonly RecordedMove[][]): void {
    line.splice(index, line.length, ...first);
    if (first.length > 0) first[0].variations = others;
    // The result was that of the line that has been replaced.
    if (line === this.record.moves) Object.assign(this.record, { ...truncated(this.record, 0), moves: line });
  }

  private add(played: Played, { line, index }: Cursor): void {
    const added = recordedMove(this.game.position, played);
    // This comes first, since a game that is too long refuses the move.
    this.game.playParsed(added);
    const isVariation = index < line.length;
    const cursor = isVariation ? { line: [added], index: 0 } : { line, index };
    if (isVariation) line[index].variations.push(cursor.line);
    else line.push(added);
    this.path.push(cursor);
    this.revision++;
  }

  /** A finished game keeps its end, so a line from there is a variation that repeats the last move. */
  private leaveFinishedGame(): void {
    const { moves, result } = this.record;
    const last = moves.at(-1);
    if (!last || result === '*' || this.line.at(-1) !== last) return;
    this.back();
    const line = last.variations.find(([first]) => first.text === last.text);
    if (line) this.enter({ line, index: 0 });
    else this.add(last, this.ahead());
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
