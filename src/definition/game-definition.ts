import type { Board, Heading, Point } from './board.js';
import type { Pattern } from './patterns.js';
import type { Text } from './phrase.js';
import type { Zone } from './zones.js';

export interface Names {
  readonly en: string;
  /** Traditional Chinese, the usual name first. */
  readonly zhHant: readonly string[];
  /** The same names in simplified characters. */
  readonly zhHans: readonly string[];
  readonly other?: readonly string[];
}

export interface Promotion {
  /** A move that ends here promotes. */
  readonly zone: Zone;
  readonly to: readonly string[];
  /** Each army's own choice among those, where they differ. */
  readonly byArmy?: readonly (readonly string[])[];
  readonly optional?: boolean;
}

export interface PieceDefinition {
  /** Upper case. Two pieces may share a letter if no army has both. */
  readonly letter: string;
  /** Further letters that a FEN may use. */
  readonly aliases?: string;
  /** Further letters that SAN may use. Unlike `aliases`, other pieces may have them too. */
  readonly sanAliases?: string;
  /** Its text in a FEN, if that does not follow from its letter and army: one for all armies, or one for each. */
  readonly spellings?: readonly string[];
  /** The character that it is drawn with: one for all armies, or one for each. */
  readonly glyphs: readonly string[];
  readonly simplified?: readonly string[];
  readonly moves: readonly Pattern[];
  /** It never leaves this zone. */
  readonly area?: Zone;
  /** The cells on which a FEN may place it, if they differ from its area. */
  readonly stands?: Zone;
  /** The indexes of the armies that have it; all by default. With none, it belongs to nobody. */
  readonly armies?: readonly number[];
  /** It may not be left in check. Its owner must have exactly one royal piece. */
  readonly royal?: boolean;
  readonly promotion?: Promotion;
  /** Which enemies it may capture; all by default. `army` is the index of its own army. */
  readonly takes?: { readonly label: Text; allows(victim: string, army: number): boolean };
  /** No ordinary move captures it, though a mechanic may. */
  readonly immune?: boolean;
  /** It blocks a hopper and cannot be its screen, like janggi's cannon. */
  readonly neverScreens?: boolean;
  /** Each of its moves resets the no-progress count. */
  readonly makesProgress?: boolean;
}

export const COLOURS = ['red', 'black', 'white', 'green', 'blue', 'yellow', 'orange', 'purple'] as const;

/** A set of pieces with one direction and one side of the board. Army n starts under seat n, unless a rule says otherwise. */
export interface Army {
  readonly name: string;
  /** Its letter in a FEN; by default `a` for the first army, `b` for the second and so on. */
  readonly letter?: string;
  readonly colour: (typeof COLOURS)[number];
  /** The grid heading that is forward for this army. */
  readonly forward: Heading;
  /** Maps a point to the first army's side of the board, where zones are defined. */
  view(point: Point, board: Board): Point;
}

/** A player. */
export interface SeatDefinition {
  readonly name: string;
  /** Its letter in a FEN, followed by any other letters that are accepted for it. */
  readonly letters: string;
}

/** A piece and its point, as given to the test for a dead position. */
export interface PlacedPiece {
  readonly piece: string;
  readonly point: Point;
}

export interface Chase {
  /** Attacking a higher grade is a threat even if it is protected. The default is 3 with a chariot's move, else 2. */
  readonly grades: Readonly<Record<string, number>>;
  /** The piece that, like a royal one, may chase freely. */
  readonly soldier: string;
  /** Where that piece may also be chased freely. */
  readonly home?: Zone;
}

export const REPETITION_RULES = ['none', 'draw', 'perpetual-check', 'must-vary', 'checker-must-vary'] as const;

/** A value of `noProgressPlies` that no game can reach. A mechanic sets the count to it to have a draw ruled. */
export const NO_LIMIT = 1_000_000;

/** The draw and repetition rules. They end a game, but do not change its legal moves. */
export interface Adjudication {
  /**
   * - `draw`: the third occurrence of a position is a draw.
   * - `perpetual-check`: the same, but a side that checked throughout loses.
   * - `must-vary`: whoever plays the same move in the same position for the third time loses.
   * - `checker-must-vary`: the same, except for a side that is being checked perpetually.
   */
  readonly repetition: (typeof REPETITION_RULES)[number];
  /** How many occurrences trigger the repetition rule; 3 by default. */
  readonly repetitions?: number;
  /** The result for the side that completes a repetition which would otherwise be a draw. */
  readonly repeater?: 'wins' | 'loses';
  /** The index of the seat that wins by such a repetition, whoever completes it. */
  readonly repetitionWinner?: number;
  /** Moving one piece back and forth four times in a row loses, as in modern janggi. See `game/shuttle.ts`. */
  readonly shuttleLoses?: boolean;
  /** With `perpetual-check`: if there is no check at all, a side that chased one piece throughout loses. */
  readonly chase?: Chase;
  readonly noProgressPlies: number;
  /** A promotion resets the no-progress count, as a capture does. */
  readonly promotionIsProgress: boolean;
  /** A side's checks beyond this many do not count towards the no-progress limit. */
  readonly countedChecks?: number;
  /** A draw when every piece is one of `among`, and `when`, if given, holds. */
  readonly dead?: {
    readonly label: Text;
    readonly among: readonly string[];
    when?(pieces: readonly PlacedPiece[]): boolean;
  };
  /** Royal pieces alone, if they cannot win, are a dead position unless this is set. */
  readonly bareRoyalsPlayOn?: boolean;
  /** What would be a draw is settled by counting these, with a bonus for each seat. */
  readonly points?: { readonly pieces: Readonly<Record<string, number>>; readonly bonus: readonly number[] };
}

/** A sentence for the rule page, and where it comes from. */
export interface Note {
  /**
   * `source`: from the texts that describe the game. `public`: from another public source. `ruling`: ours.
   * `result`: no rule, but who wins with best play, which any change to the game may upset.
   */
  readonly grade: 'source' | 'public' | 'ruling' | 'result';
  readonly text: string;
}

export type PieceChange = readonly [from: string, to: string];

/** The declarative part of a mechanic. The core's `Rule` adds its implementation. */
export interface RuleDescription {
  readonly id: string;
  /** The rule in a sentence or two, for players. */
  readonly summary: string;
  /** The summary in a form that can be translated. */
  readonly text?: Text;
  /** What the rule was made from. The digest of a game's rules reads this. */
  readonly parameters?: object;
  /** The ids of the rules without which it cannot work. */
  readonly needs?: readonly string[];
  /** The ids of the rules with which it cannot work. */
  readonly excludes?: readonly string[];
  /** It cannot work in a game that has a royal piece. */
  readonly withoutRoyals?: boolean;
  /** The pieces that it turns into others. */
  readonly changes?: readonly PieceChange[];
  /** The pieces that may be neither the source nor the result of a promotion or other change. */
  readonly fixed?: readonly string[];
  /** It must know which pieces have come by `promotion`. */
  readonly marksPromotions?: boolean;
  /** It lets a turn have more than one ply. */
  readonly extraPlies?: boolean;
  /** It plays the patterns that have a `beyond`. */
  readonly playsShortHops?: boolean;
  /** It alone says when such a piece checks such a royal piece, so the tables must leave that out. */
  decidesChecks?(captor: string, royal: string): boolean;
  /** The number of seats that it requires, if any. */
  readonly seats?: number;
}

export const SIDE_RESULTS = ['loses', 'draws', 'wins'] as const;
export type SideResult = (typeof SIDE_RESULTS)[number];

export interface GameDefinition<R extends RuleDescription = RuleDescription> {
  readonly id: string;
  readonly names: Names;
  /** What the game is, in a sentence. */
  readonly summary: string;
  /** A reconstruction's board or set-up is a ruling of ours. */
  readonly standing: 'sourced' | 'reconstruction';
  readonly notes: readonly Note[];
  readonly board: Board;
  readonly seats: readonly SeatDefinition[];
  readonly armies: readonly Army[];
  /** By name. */
  readonly pieces: Readonly<Record<string, PieceDefinition>>;
  /** The named zones of a variant file's game, used or not, which its children inherit. */
  readonly zones?: readonly Zone[];
  /** The starting position, as a FEN. */
  readonly start: string;
  /** Draws the start of a new game against a person, if that is not fixed. `below` gives a number under its limit. */
  randomStart?(below: (limit: number) => number): string;
  /** The lines on which two royal pieces face when nothing stands between them. */
  readonly facing?: { readonly headings: readonly Heading[]; readonly forbidden: boolean };
  /** The result for a side that has no legal move and is not in check. */
  readonly stalemate: SideResult;
  /** The same for a side in check, which by default loses. */
  readonly checkmate?: SideResult;
  readonly rules: readonly R[];
  readonly adjudication: Adjudication;
  /** With more than two seats: the search's opponent model that plays it best; `best-reply` by default. */
  readonly opponents?: 'paranoid' | 'best-reply';
  /** The id of a similar game, whose trained weights this one can use. */
  readonly kin?: string;
  /** Set by a house rule that changes so much that derived weights play better than those of the game without it. */
  readonly needsOwnWeights?: true;
  /** The ids of the house rules that can be added to it. */
  readonly houseRules: readonly string[];
}

/** The army at the bottom of the board. */
export function nearArmy(name: string, colour: Army['colour']): Army {
  return { name, colour, forward: 0, view: (point) => point };
}

/** Its mirror image at the top. */
export function farArmy(name: string, colour: Army['colour']): Army {
  return { name, colour, forward: 4, view: ({ file, rank }, board) => ({ file, rank: board.ranks - 1 - rank }) };
}

/** The first army turned anticlockwise about the centre of a square board, by so many right angles. */
export function turnedArmy(name: string, colour: Army['colour'], quarters: number): Army {
  return {
    name,
    colour,
    forward: (8 - 2 * quarters) % 8,
    view(point, board) {
      let seen = point;
      for (let i = 0; i < quarters; i++) seen = { file: seen.rank, rank: board.files - 1 - seen.file };
      return seen;
    },
  };
}

export const hasRule = (game: GameDefinition, id: string): boolean => game.rules.some((rule) => rule.id === id);

/** Whether a piece is the promoted side of another, as in shogi, and is written as that one with a `+`. */
export const isPromotedSide = ({ spellings }: PieceDefinition): boolean => spellings?.[0].startsWith('+') ?? false;

/** The pieces that have a second, marked form, since a rule must know that they were promoted; each with what it was. */
export function markedPromotions({ pieces, rules }: GameDefinition): Map<string, string> {
  const origins = new Map<string, string>();
  for (const [name, { promotion }] of rules.some((rule) => rule.marksPromotions) ? Object.entries(pieces) : []) {
    for (const to of promotion?.to ?? []) {
      if (pieces[to] && !pieces[to].royal && !isPromotedSide(pieces[to]) && !origins.has(to)) origins.set(to, name);
    }
  }
  return origins;
}

export function armyLetter(game: GameDefinition, army: number): string {
  return game.armies[army].letter ?? String.fromCharCode(97 + army);
}

/** A letter of an army's piece as a FEN has it: by case with two armies, and after the army's letter with more. */
export function spelling(game: GameDefinition, army: number, piece: PieceDefinition, letter = piece.letter): string {
  if (piece.spellings && letter === piece.letter) return piece.spellings[army] ?? piece.spellings[0];
  if (game.armies.length > 2) return armyLetter(game, army) + letter;
  return army === 0 ? letter : letter.toLowerCase();
}

export const source = (text: string): Note => ({ grade: 'source', text });
export const publicSource = (text: string): Note => ({ grade: 'public', text });
export const knownResult = (text: string): Note => ({ grade: 'result', text });
export const ruling = (text: string): Note => ({ grade: 'ruling', text });
