// Checks the move numbers of a text. They tell when moves are missing, which relative notations often leave legal.
import { msg } from '../definition/phrase.js';
import type { RawGame, RawMove } from './raw-game.js';

/** One way of numbering moves: what it counts, and what it adds to that count. */
interface Scheme {
  readonly count: (moveNumber: number, ply: number) => number;
  readonly offset: number;
}

const byTurn: Scheme['count'] = (moveNumber) => moveNumber;
/** Some programs number pairs of plies, even when the second player starts. */
const byPair: Scheme['count'] = (_, ply) => ply >> 1;
const byPly: Scheme['count'] = (_, ply) => ply;

/** Follows the numbers of one line of play, keeping the schemes that fit all of them so far. */
export class MoveNumbering {
  private constructor(
    private schemes: readonly Scheme[],
    /** The numbers with which the line may begin, whatever the schemes say. */
    private mayBeginWith: ((written: number) => boolean) | undefined,
  ) {}

  /** For a main line whose start has this move number. A game that is taken up from a diagram may begin at any. */
  static of(moves: readonly RawMove[], moveNumber: number, isUsualStart: boolean): MoveNumbering {
    const schemes = [
      { count: byTurn, offset: 0 },
      { count: byTurn, offset: 1 - moveNumber },
      { count: byPair, offset: 1 },
    ];
    if (moves.every(({ number }) => number !== undefined)) schemes.push({ count: byPly, offset: 1 });
    return new MoveNumbering(schemes, () => !isUsualStart);
  }

  /** For a variation that starts here. Books often number one from 1. */
  branch(): MoveNumbering {
    return new MoveNumbering(this.schemes, (written) => written === 1);
  }

  /** The number that was due, if the written one does not fit. Later numbers are expected to follow the written one. */
  check(written: number, moveNumber: number, ply: number): number | undefined {
    const { schemes, mayBeginWith } = this;
    const numberBy = ({ count, offset }: Scheme): number => count(moveNumber, ply) + offset;
    this.mayBeginWith = undefined;
    if (schemes.every((scheme) => numberBy(scheme) === written)) return undefined;
    this.schemes = schemes.filter((scheme) => numberBy(scheme) === written);
    if (this.schemes.length > 0) return undefined;
    this.schemes = schemes.map(({ count }) => ({ count, offset: written - count(moveNumber, ply) }));
    return mayBeginWith?.(written) ? undefined : numberBy(schemes[0]);
  }
}

/** The moves that share a number. */
interface NumberedTurn {
  readonly number: number;
  readonly line: number;
  readonly moves: RawMove[];
}

/**
 * Books print moves in columns, so that a line of text holds moves 1 and 21, and the next one 2 and 22. If the numbers
 * show that layout, with none missing, the main line is put in their order.
 */
export function sortColumns(raw: RawGame): void {
  // Columns make the numbers step back, which nearly no game's do.
  let highest = 0;
  const stepsBack = ({ number = highest }: RawMove): boolean => {
    highest = Math.max(highest, number);
    return number < highest;
  };
  if (!raw.moves.some(stepsBack)) return;
  const turns: NumberedTurn[] = [];
  for (const move of raw.moves) {
    const last = turns.at(-1);
    const number = move.number ?? last?.number;
    if (number === undefined) return;
    if (number === last?.number) last.moves.push(move);
    else turns.push({ number, line: move.line, moves: [move] });
  }
  const jump = turns.find(({ number }, index) => number !== turns[0].number + index);
  if (!jump) return;
  let rowStart = turns[0];
  for (const [index, turn] of turns.slice(1).entries()) {
    const isNewRow = turn.line !== rowStart.line;
    if (turn.number < (isNewRow ? rowStart : turns[index]).number) return;
    if (isNewRow) rowStart = turn;
  }
  const sorted = turns.toSorted((a, b) => a.number - b.number);
  if (sorted.some(({ number }, index) => number !== turns[0].number + index)) return;
  raw.moves = sorted.flatMap(({ moves }) => moves);
  raw.warn(jump.line, msg`the moves stand in columns, and are read in the order of their numbers`);
}
