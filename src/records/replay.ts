// Plays a draft's moves on a board, and so finds what each means.
import { POOL } from '../core/chance.js';
import type { Position } from '../core/position.js';
import { InputError, quote } from '../definition/errors.js';
import { type FirstRank, makeMove, type Played, parsePlayed } from '../notation/coordinates.js';
import { caselessReadingsOf, type Fit, findMoves, refusalOf } from '../notation/readings.js';
import { type DraftMove, type Fault, overLimit, RECORD_LIMITS, Warnings } from './draft.js';
import { MoveNumbering } from './move-numbers.js';
import { type RecordedMove, recordedMove } from './record.js';

/** What a file leaves unsaid about its moves. */
export interface Manner {
  readonly firstRank: FirstRank;
  /** Its letters may be in the wrong case. */
  readonly caseless: boolean;
}

/** The plies that one game may spend on trying the other meanings of ambiguous moves. */
const MOST_TRIED = 100_000;
/** How annotators write a null move: a turn that is skipped to show a threat. */
const NULL_MOVE = /^(--|Z0|0000|@@@@|null|pass|停[着著]?)$/i;

/** An ambiguous move, and the meaning that is being tried. */
interface Fork {
  readonly index: number;
  readonly fits: readonly Fit[];
  taken: number;
}

/** How far a line could be played. */
interface Run {
  readonly moves: RecordedMove[];
  /** The position's move number before each of them. */
  readonly moveNumbers: number[];
  readonly forks: Fork[];
  /** What is wrong with the next move, if that fits a legal one. */
  readonly cause?: string;
}

/** A line as it was written, with its notes and variations. `opensVariation` puts it in a variation's brackets. */
function textOf(drafts: readonly DraftMove[], opensVariation: boolean): string {
  const words = drafts.flatMap(({ commentsBefore = [], number, text, nags, comments, variations }, index) => [
    ...commentsBefore,
    // A number that the next move's follows at once is that of the second player's turn.
    ...(number === undefined ? [] : [`${number}${drafts[index + 1]?.number === number + 1 ? '...' : '.'}`]),
    text,
    ...nags.map((nag) => `$${nag}`),
    ...comments,
    ...variations.map((line) => textOf(line, true)),
  ]);
  return opensVariation ? `(${words.join(' ')})` : words.join(' ');
}

/** One attempt at reading a game's moves, in one manner. */
export class Replay {
  readonly moves: RecordedMove[];
  /** The main line could be played to its end. */
  readonly isWhole: boolean;
  readonly warnings = new Warnings();
  /** Some variation was cut short. */
  isCut = false;
  private readonly main: Run;
  private spare = MOST_TRIED;

  /** The position is left as it was. */
  constructor(
    private readonly position: Position,
    private readonly drafts: readonly DraftMove[],
    private readonly manner: Manner,
    private readonly isUsualStart: boolean,
  ) {
    this.main = this.play(drafts);
    this.moves = this.main.moves;
    this.isWhole = this.moves.length === drafts.length;
    if (this.isWhole) this.annotateMainLine();
  }

  /** Gives `moves` their notes and variations. That has been done already if the main line is whole. */
  annotateMainLine(): void {
    const { drafts, position, isUsualStart } = this;
    this.annotate(drafts, this.main, MoveNumbering.of(drafts, position.moveNumber, isUsualStart), 0);
  }

  /** Why the main line is not whole. Most attempts that fail are never asked, and saying costs more than failing. */
  fault(): Fault {
    return this.explain(this.drafts, this.main);
  }

  /** Adds the notes, the variations and the warnings of a line. */
  private annotate(drafts: readonly DraftMove[], run: Run, numbering: MoveNumbering, depth: number): void {
    const { position } = this;
    const { moves, moveNumbers, forks } = run;
    const start = position.ply;
    const reach = (index: number): void => {
      for (let i = position.ply - start; i < index; i++) position.make(moves[i].move, moves[i].outcome);
    };
    let nextFork = 0;
    for (const [index, move] of moves.entries()) {
      const draft = drafts[index];
      if (draft.commentsBefore) move.commentsBefore = draft.commentsBefore;
      // A variation may add a comment, and other attempts share the draft.
      move.comments = draft.variations.length > 0 ? [...draft.comments] : draft.comments;
      move.nags = draft.nags;
      const { number, line, text } = draft;
      const due = number === undefined ? undefined : numbering.check(number, moveNumbers[index], start + index);
      if (due !== undefined) {
        const cause = `${quote(text)} is numbered ${number}, where ${due} is due: moves may be missing or out of order`;
        this.warnings.add(() => ({ line, cause }));
      }
      if (forks[nextFork]?.index === index) {
        reach(index);
        this.reviewFork(drafts, moves, forks[nextFork++]);
      }
      if (draft.variations.length > 0) reach(index);
      for (const variation of draft.variations) this.addVariation(move, variation, numbering.branch(), depth + 1);
    }
    this.rewind(start);
  }

  private addVariation(move: RecordedMove, given: readonly DraftMove[], numbering: MoveNumbering, depth: number): void {
    if (depth > RECORD_LIMITS.depth) {
      this.cut(() => this.faultAt(given[0], overLimit('variations within each other', RECORD_LIMITS.depth)));
      return;
    }
    let drafts = given;
    let run = this.play(drafts);
    let afterNullMove: string | undefined;
    while (run.moves.length < drafts.length) {
      if (NULL_MOVE.test(drafts[run.moves.length].text)) {
        // A record holds only legal moves, so the rest of the line is kept as text.
        afterNullMove = textOf(drafts.slice(run.moves.length), run.moves.length === 0);
        const cause = 'the rules allow no null move, so the rest of the variation is kept as a comment';
        this.warnings.add(() => this.explain(drafts, { ...run, cause }));
        break;
      }
      this.cut(() => this.explain(drafts, run));
      // The alternatives to the move at fault may be sound, and the first of them takes its place.
      const [next, ...others] = drafts[run.moves.length].variations;
      this.spare -= next ? drafts.length + others.length : 0;
      if (!next || this.spare <= 0) break;
      drafts = [...drafts.slice(0, run.moves.length), { ...next[0], variations: others }, ...next.slice(1)];
      run = this.play(drafts);
    }
    if (run.moves.length > 0) move.variations.push(run.moves);
    this.annotate(drafts, run, numbering, depth);
    const last = run.moves.at(-1);
    if (afterNullMove === undefined) return;
    if (last) last.comments = [...last.comments, afterNullMove];
    else move.comments.push(afterNullMove);
  }

  private cut(explain: () => Fault): void {
    this.isCut = true;
    this.warnings.add(() => {
      const fault = explain();
      return { ...fault, cause: `${fault.cause}; the variation is cut there` };
    });
  }

  /** Why a line, which starts from the current position, stops short. */
  private explain(drafts: readonly DraftMove[], { moves, cause }: Run): Fault {
    const { position } = this;
    const start = position.ply;
    const draft = drafts[moves.length];
    for (const { move, outcome } of moves) position.make(move, outcome);
    const fault = this.faultAt(draft, cause ?? this.refusal(draft));
    this.rewind(start);
    return fault;
  }

  /** Warns if another meaning of an ambiguous move would have left the rest of its line legal too. */
  private reviewFork(drafts: readonly DraftMove[], moves: readonly RecordedMove[], { index, fits, taken }: Fork): void {
    const { position } = this;
    const isOpen = fits.slice(taken + 1).some((fit) => {
      const played = this.playedOf(fit);
      if (typeof played === 'string') return false;
      if (this.spare <= 0) return true;
      position.make(played.move, played.outcome);
      const rest = this.play(drafts.slice(index + 1, moves.length));
      position.unmake();
      this.spare -= rest.moves.length + 1;
      return index + 1 + rest.moves.length === moves.length || this.spare <= 0;
    });
    const choices = fits.map(({ move }) => makeMove(position, move)).join(' or ');
    const cause = `${quote(drafts[index].text)} could be ${choices}, and is read as ${moves[index].text}`;
    if (isOpen) this.warnings.add(() => this.faultAt(drafts[index], cause));
  }

  /** Plays a line as far as it goes, trying each meaning of its ambiguous moves in turn. The position is restored. */
  private play(drafts: readonly DraftMove[]): Run {
    const { position, manner } = this;
    const start = position.ply;
    const moves: RecordedMove[] = [];
    const moveNumbers: number[] = [];
    const forks: Fork[] = [];
    let furthest: Run | undefined;
    let fit: Fit | undefined;
    while (moves.length < drafts.length) {
      const draft = drafts[moves.length];
      if (!fit && position.ply < RECORD_LIMITS.plies) {
        const readings = manner.caseless ? caselessReadingsOf(draft.text) : draft.readings;
        const fits = findMoves(position, readings, manner.firstRank, manner.caseless);
        if (fits.length > 1) forks.push({ index: moves.length, fits, taken: 0 });
        fit = fits[0];
      }
      const played = fit && this.playedOf(fit);
      fit = undefined;
      if (typeof played === 'object') {
        moveNumbers[moves.length] = position.moveNumber;
        moves.push(recordedMove(position, played));
        position.make(played.move, played.outcome);
        continue;
      }
      if (!furthest || moves.length > furthest.moves.length) {
        const passed = forks.filter(({ index }) => index < moves.length).map((fork) => ({ ...fork }));
        furthest = { moves: [...moves], moveNumbers: [...moveNumbers], forks: passed, cause: played };
        this.spare -= moves.length >> 4;
      }
      while (forks.length > 0 && ++forks[forks.length - 1].taken === forks[forks.length - 1].fits.length) forks.pop();
      const fork = forks.at(-1);
      if (!fork || this.spare <= 0) break;
      this.spare -= moves.length - fork.index + 1;
      moves.length = fork.index;
      this.rewind(start + fork.index);
      fit = fork.fits[fork.taken];
    }
    this.rewind(start);
    return furthest && moves.length < drafts.length ? furthest : { moves, moveNumbers, forks };
  }

  /** The move with its outcome, or why its letters give none. */
  private playedOf({ move, shown }: Fit): Played | string {
    const { position } = this;
    if (shown === '' && position.variant.hooks.reveals.length === 0) return { move, outcome: 0 };
    const text = makeMove(position, move) + shown;
    if (!position.variant.find(POOL)) return `illegal move ${quote(text)}: it must be ${makeMove(position, move)}`;
    try {
      return parsePlayed(position, text);
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  private refusal({ text }: DraftMove): string {
    if (this.position.ply >= RECORD_LIMITS.plies) return overLimit('plies', RECORD_LIMITS.plies);
    return refusalOf(this.position, text, this.manner.firstRank).message;
  }

  private faultAt({ line }: DraftMove, cause: string): Fault {
    const { moveNumber, seat, variant } = this.position;
    return { line, move: `move ${moveNumber} (${variant.definition.seats[seat].name})`, cause };
  }

  private rewind(ply: number): void {
    while (this.position.ply > ply) this.position.unmake();
  }
}
