// Replays a parsed game on a board, to find the legal move that each text stands for.

import { POOL } from '../core/chance.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { asPhrase, joined, msg, Phrase, sideTerm, type Text } from '../definition/phrase.js';
import { type FirstRank, formatMove, type Played, parsePlayed } from '../notation/coordinates.js';
import { caselessReadingsOf, findMoves, type MoveMatch, moveError } from '../notation/readings.js';
import { MoveNumbering } from './move-numbers.js';
import { type Diagnostic, overLimit, type RawMove, RECORD_LIMITS, Warnings } from './raw-game.js';
import { type RecordedMove, recordedMove } from './record.js';

/** The conventions of a file's notation, which files do not declare. */
export interface Conventions {
  readonly firstRank: FirstRank;
  /** Letters may be in the wrong case. */
  readonly caseless: boolean;
}

/** The backtracking budget: how many plies one game may spend on trying other meanings of ambiguous moves. */
const MAX_TRIAL_PLIES = 100_000;
/** How annotators write a null move: a turn that is skipped to show a threat. */
const NULL_MOVE = /^(--|Z0|0000|@@@@|null|pass|停[着著]?)$/i;

/** An ambiguous move, and the meaning that is being tried. */
interface Choice {
  readonly index: number;
  readonly matches: readonly MoveMatch[];
  taken: number;
}

/** How far a line could be played. */
interface PlayedLine {
  readonly moves: RecordedMove[];
  /** The position's move number before each of them. */
  readonly moveNumbers: number[];
  readonly choices: Choice[];
  /** What is wrong with the next move, if that fits a legal one. */
  readonly cause?: Text;
}

/** A line as it was written, with its notes and variations. `opensVariation` puts it in a variation's brackets. */
function textOf(rawMoves: readonly RawMove[], opensVariation: boolean): string {
  const words = rawMoves.flatMap(({ commentsBefore = [], number, text, nags, comments, variations }, index) => [
    ...commentsBefore,
    // If the next move has the next number, this one is the second player's.
    ...(number === undefined ? [] : [`${number}${rawMoves[index + 1]?.number === number + 1 ? '...' : '.'}`]),
    text,
    ...nags.map((nag) => `$${nag}`),
    ...comments,
    ...variations.map((line) => textOf(line, true)),
  ]);
  return opensVariation ? `(${words.join(' ')})` : words.join(' ');
}

/** One attempt at replaying a game under one set of conventions. */
export class RecordReplay {
  readonly moves: RecordedMove[];
  /** The main line could be played to its end. */
  readonly isWhole: boolean;
  readonly warnings = new Warnings();
  /** Some variation was cut short. */
  isCut = false;
  private readonly main: PlayedLine;
  private budget = MAX_TRIAL_PLIES;

  /** The position is left as it was. */
  constructor(
    private readonly position: Position,
    private readonly rawMoves: readonly RawMove[],
    private readonly conventions: Conventions,
    private readonly isUsualStart: boolean,
  ) {
    this.main = this.play(rawMoves);
    this.moves = this.main.moves;
    this.isWhole = this.moves.length === rawMoves.length;
    if (this.isWhole) this.annotateMainLine();
  }

  /** Gives `moves` their notes and variations. That has been done already if the main line is whole. */
  annotateMainLine(): void {
    const { rawMoves, position, isUsualStart } = this;
    this.annotate(rawMoves, this.main, MoveNumbering.of(rawMoves, position.moveNumber, isUsualStart), 0);
  }

  /** Why the main line stops early. It is worded on demand, since that is slow and most failed attempts are dropped. */
  error(): Diagnostic {
    return this.explain(this.rawMoves, this.main);
  }

  /** Adds the notes, the variations and the warnings of a line. */
  private annotate(rawMoves: readonly RawMove[], run: PlayedLine, numbering: MoveNumbering, depth: number): void {
    const { position } = this;
    const { moves, moveNumbers, choices } = run;
    const start = position.ply;
    const advanceTo = (index: number): void => {
      for (let i = position.ply - start; i < index; i++) position.make(moves[i].move, moves[i].outcome);
    };
    let next = 0;
    for (const [index, move] of moves.entries()) {
      const raw = rawMoves[index];
      if (raw.commentsBefore) move.commentsBefore = raw.commentsBefore;
      // A variation may add a comment, and other attempts share the parsed move.
      move.comments = raw.variations.length > 0 ? [...raw.comments] : raw.comments;
      move.nags = raw.nags;
      const { number, line, text } = raw;
      const due = number === undefined ? undefined : numbering.check(number, moveNumbers[index], start + index);
      if (due !== undefined) {
        const cause = msg`${quote(text)} is numbered ${number}, where ${due} is due: moves may be missing or out of order`;
        this.warnings.add(() => ({ line, cause }));
      }
      if (choices[next]?.index === index) {
        advanceTo(index);
        this.warnIfAmbiguous(rawMoves, moves, choices[next++]);
      }
      if (raw.variations.length > 0) advanceTo(index);
      for (const variation of raw.variations) this.addVariation(move, variation, numbering.branch(), depth + 1);
    }
    this.rewind(start);
  }

  private addVariation(move: RecordedMove, given: readonly RawMove[], numbering: MoveNumbering, depth: number): void {
    if (depth > RECORD_LIMITS.depth) {
      this.cut(() => this.diagnosticAt(given[0], overLimit(msg`variations within each other`, RECORD_LIMITS.depth)));
      return;
    }
    let rawMoves = given;
    let run = this.play(rawMoves);
    let afterNullMove: string | undefined;
    while (run.moves.length < rawMoves.length) {
      if (NULL_MOVE.test(rawMoves[run.moves.length].text)) {
        // A record holds only legal moves, so the rest of the line is kept as text.
        afterNullMove = textOf(rawMoves.slice(run.moves.length), run.moves.length === 0);
        const cause = msg`the rules allow no null move, so the rest of the variation is kept as a comment`;
        this.warnings.add(() => this.explain(rawMoves, { ...run, cause }));
        break;
      }
      this.cut(() => this.explain(rawMoves, run));
      // The illegal move may have legal alternatives, and then the first of them takes its place.
      const [next, ...others] = rawMoves[run.moves.length].variations;
      this.budget -= next ? rawMoves.length + others.length : 0;
      if (!next || this.budget <= 0) break;
      rawMoves = [...rawMoves.slice(0, run.moves.length), { ...next[0], variations: others }, ...next.slice(1)];
      run = this.play(rawMoves);
    }
    if (run.moves.length > 0) move.variations.push(run.moves);
    this.annotate(rawMoves, run, numbering, depth);
    const last = run.moves.at(-1);
    if (afterNullMove === undefined) return;
    if (last) last.comments = [...last.comments, afterNullMove];
    else move.comments.push(afterNullMove);
  }

  private cut(explain: () => Diagnostic): void {
    this.isCut = true;
    this.warnings.add(() => {
      const error = explain();
      return { ...error, cause: msg`${error.cause}; the variation is cut there` };
    });
  }

  /** Why a line, which starts from the current position, stops short. */
  private explain(rawMoves: readonly RawMove[], { moves, cause }: PlayedLine): Diagnostic {
    const { position } = this;
    const start = position.ply;
    const raw = rawMoves[moves.length];
    for (const { move, outcome } of moves) position.make(move, outcome);
    const error = this.diagnosticAt(raw, cause ?? this.errorFor(raw));
    this.rewind(start);
    return error;
  }

  /** Warns if another meaning of an ambiguous move would have left the rest of its line legal too. */
  private warnIfAmbiguous(rawMoves: readonly RawMove[], moves: readonly RecordedMove[], choice: Choice): void {
    const { position } = this;
    const { index, matches, taken } = choice;
    const hasOtherMeaning = matches.slice(taken + 1).some((match) => {
      const played = this.playedOf(match);
      if (played instanceof Phrase) return false;
      if (this.budget <= 0) return true;
      position.make(played.move, played.outcome);
      const rest = this.play(rawMoves.slice(index + 1, moves.length));
      position.unmake();
      this.budget -= rest.moves.length + 1;
      return index + 1 + rest.moves.length === moves.length || this.budget <= 0;
    });
    const choices = joined(
      matches.map(({ move }) => formatMove(position, move)),
      ' or ',
    );
    const cause = msg`${quote(rawMoves[index].text)} could be ${choices}, and is read as ${moves[index].text}`;
    if (hasOtherMeaning) this.warnings.add(() => this.diagnosticAt(rawMoves[index], cause));
  }

  /** Plays a line as far as it is legal, backtracking over ambiguous moves. The position is restored. */
  private play(rawMoves: readonly RawMove[]): PlayedLine {
    const { position, conventions } = this;
    const start = position.ply;
    const moves: RecordedMove[] = [];
    const moveNumbers: number[] = [];
    const choices: Choice[] = [];
    let furthest: PlayedLine | undefined;
    let match: MoveMatch | undefined;
    while (moves.length < rawMoves.length) {
      const raw = rawMoves[moves.length];
      if (!match && position.ply < RECORD_LIMITS.plies) {
        const readings = conventions.caseless ? caselessReadingsOf(raw.text) : raw.readings;
        const matches = findMoves(position, readings, conventions.firstRank, conventions.caseless);
        if (matches.length > 1) choices.push({ index: moves.length, matches, taken: 0 });
        match = matches[0];
      }
      const played = match && this.playedOf(match);
      match = undefined;
      if (played && !(played instanceof Phrase)) {
        moveNumbers[moves.length] = position.moveNumber;
        moves.push(recordedMove(position, played));
        position.make(played.move, played.outcome);
        continue;
      }
      if (!furthest || moves.length > furthest.moves.length) {
        const passed = choices.filter(({ index }) => index < moves.length).map((choice) => ({ ...choice }));
        furthest = { moves: [...moves], moveNumbers: [...moveNumbers], choices: passed, cause: played };
        this.budget -= moves.length >> 4;
      }
      const advance = (choice: Choice): boolean => ++choice.taken < choice.matches.length;
      while (choices.length > 0 && !advance(choices[choices.length - 1])) choices.pop();
      const choice = choices.at(-1);
      if (!choice || this.budget <= 0) break;
      this.budget -= moves.length - choice.index + 1;
      moves.length = choice.index;
      this.rewind(start + choice.index);
      match = choice.matches[choice.taken];
    }
    this.rewind(start);
    return furthest && moves.length < rawMoves.length ? furthest : { moves, moveNumbers, choices };
  }

  /** The move with the pieces that it revealed, or an error message if its letters do not fit. */
  private playedOf({ move, shown }: MoveMatch): Played | Phrase {
    const { position } = this;
    if (shown === '' && position.variant.hooks.reveals.length === 0) return { move, outcome: 0 };
    const text = formatMove(position, move) + shown;
    if (!position.variant.find(POOL)) return msg`illegal move ${quote(text)}: it must be ${formatMove(position, move)}`;
    try {
      return parsePlayed(position, text);
    } catch (error) {
      if (error instanceof InputError) return asPhrase(error.text);
      throw error;
    }
  }

  private errorFor({ text }: RawMove): Text {
    if (this.position.ply >= RECORD_LIMITS.plies) return overLimit(msg`plies`, RECORD_LIMITS.plies);
    return moveError(this.position, text, this.conventions.firstRank).text;
  }

  private diagnosticAt({ line }: RawMove, cause: Text): Diagnostic {
    const { moveNumber, seat, variant } = this.position;
    return { line, move: msg`move ${moveNumber} (${sideTerm(variant.definition.seats[seat].name)})`, cause };
  }

  private rewind(ply: number): void {
    while (this.position.ply > ply) this.position.unmake();
  }
}
