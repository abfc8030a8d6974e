import type { Definition } from '../../../core/mechanic.js';
import {
  type Board,
  type BoardLines,
  DIAGONAL,
  DIAGONALLY_FORWARD,
  FORWARD,
  type Point,
  SIDEWAYS,
} from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { InputError, textOf } from '../../../definition/errors.js';
import type { PieceDefinition, Promotion } from '../../../definition/game-definition.js';
import { hop, type Leap, type LineMove, leap, type MoveLimits, slide, step } from '../../../definition/patterns.js';
import { msg } from '../../../definition/phrase.js';
import { EVERYWHERE, ranks, type Zone } from '../../../definition/zones.js';
import { parseBetza } from '../betza.js';
import { COLOURS } from './keys.js';
import { type Looks, PieceLooks } from './piece-looks.js';
import { mobilityKey, type Region, type Settings } from './settings.js';

/** One kind of piece of the game. A piece promoted as in shogi is a kind of its own, with the moves of another type. */
export interface Kind {
  readonly name: string;
  readonly type: string;
  /** The type that it was promoted from. */
  readonly origin?: string;
}

/** The second letters that Fairy-Stockfish's own games give these types. Their children write them in SAN. */
const SYNONYMS: Readonly<Record<string, string>> = { horse: 'H', elephant: 'E', janggiElephant: 'E' };

/** Turns the types that have a letter into pieces. */
export class PieceSetBuilder {
  readonly kinds: readonly Kind[];

  private readonly looks: PieceLooks;

  /**
   * `model` supplies the pieces' names and characters. `standing` maps each cell to its piece at the start. Only a
   * built-in game has `ownLooks`.
   */
  constructor(
    private readonly settings: Settings,
    private readonly board: Board,
    model: Definition,
    private readonly standing: ReadonlyMap<string, string>,
    ownLooks: Looks | undefined,
  ) {
    const looks = new PieceLooks(settings, model, ownLooks ?? {});
    this.looks = looks;
    const promoted = [...settings.typeMap('promotedPieceType')].filter(([, type]) => settings.types.has(type));
    // Such a game lists some types only to lend their moves to promoted pieces. A user's FEN might still have them.
    const isKept = (type: string): boolean => !ownLooks || promoted.length === 0 || this.canAppear(type);
    this.kinds = [
      ...looks.types.filter(isKept).map((type) => ({ name: looks.nameOf(type), type })),
      ...promoted
        .filter(([origin]) => isKept(origin))
        .map(([origin, type]) => ({ name: `promoted ${looks.nameOf(origin)}`, type, origin })),
    ];
  }

  /** Whether a type is in the starting FEN, either side up, or a pawn promotes to it. */
  private canAppear(type: string): boolean {
    const { settings } = this;
    const [placement] = settings.text('startFen').toUpperCase().split(' ');
    return (
      placement.includes(settings.types.get(type)?.letter as string) ||
      COLOURS.some((colour) => settings.typeSet(`promotionPieceTypes${colour}`).includes(type))
    );
  }

  /** The names of the kinds that count as these types. */
  named(types: readonly string[]): string[] {
    return this.kinds.filter(({ type }) => types.includes(type) || types.includes('*')).map(({ name }) => name);
  }

  /** The name of the plain kind of a type. */
  nameOf(type: string): string {
    return this.named([type])[0];
  }

  /** The cells on which a colour's pieces of a type start. */
  starts(type: string, colour: number): string[] {
    const letter = this.settings.types.get(type)?.letter;
    return [...this.standing]
      .filter(([, text]) => text === (colour === 0 ? letter : letter?.toLowerCase()))
      .map(([cell]) => cell);
  }

  /** How many of a type a colour starts with, on the board and in hand. */
  startCount(type: string, colour: number): number {
    const letter = this.settings.types.get(type)?.letter ?? '';
    const [, hand = ''] = /\[(.*)\]/.exec(this.settings.text('startFen')) ?? [];
    const inHand = [...hand].filter((each) => each === (colour === 0 ? letter : letter.toLowerCase()));
    return this.starts(type, colour).length + inHand.length;
  }

  /** One zone from two regions, White's and Black's. */
  zone(regions: readonly (Region | undefined)[]): Zone {
    const [white, black] = regions.map((region) => (region?.isEmpty === false ? region.label : undefined));
    const isSeen = (region: Region | undefined, army: number, { file, rank }: Point): boolean =>
      region?.has({ file, rank: army === 1 ? this.board.ranks - 1 - rank : rank }) ?? false;
    const label =
      white && black && String(white) !== String(black)
        ? msg`${white} (${black} for the second side)`
        : (white ?? black ?? msg`no cell`);
    return { label, has: (point, army = 0) => isSeen(regions[army], army, point) };
  }

  /** The zone of a key that has a value for each colour. */
  zoneOf(key: string): Zone {
    return this.zone(COLOURS.map((colour) => this.settings.region(key + colour)));
  }

  define({ name, type, origin }: Kind): PieceDefinition {
    const { settings } = this;
    const letter = settings.types.get(origin ?? type)?.letter as string;
    const mobility = COLOURS.map((colour) => settings.region(mobilityKey(colour, type)));
    const spared =
      type === 'janggiCannon' || settings.typeSet('mutuallyImmuneTypes').includes(type) ? this.named([type]) : [];
    const anywhere = { label: msg`the board`, isEmpty: false, has: () => true };
    const own = settings.types.get(type);
    const synonym = own?.setting.parent === undefined ? undefined : SYNONYMS[type];
    const isTaken = [...settings.types.values()].some((each) => each.letter === synonym);
    return {
      letter,
      ...(origin ? { sanAliases: own?.letter + (synonym ?? '') } : { [isTaken ? 'sanAliases' : 'aliases']: synonym }),
      spellings: origin ? [`+${letter}`, `+${letter.toLowerCase()}`] : undefined,
      ...this.looks.glyphsOf(name, type, origin),
      moves: this.movesOf(type),
      ...(mobility.some(({ isEmpty }) => !isEmpty) && {
        area: this.zone(mobility.map((region) => (region.isEmpty ? anywhere : region))),
        // A piece may start, or be promoted, outside its region.
        stands: EVERYWHERE,
      }),
      promotion: this.promotionOf(type),
      takes:
        spared.length > 0
          ? { label: msg`It never captures its own kind.`, allows: (victim) => !spared.includes(victim) }
          : undefined,
      neverScreens: type === 'janggiCannon',
      makesProgress: this.progressOf(type) === 'always',
    };
  }

  /** Which moves of a type reset the no-progress count: of one that can go back, only those that it cannot retrace. */
  progressOf(type: string): 'never' | 'one way' | 'always' {
    if (!this.isForBoth('nMoveRuleTypes', type)) return 'never';
    const quiet = this.movesOf(type).filter(({ only, initial }) => only !== 'capture' && !initial);
    return quiet.every(({ headings }) => headings.every((each) => each <= 1 || each === 7)) ? 'always' : 'one way';
  }

  /** Whether a set holds a type. If both colours have that type, they must agree. */
  private isForBoth(key: string, type: string): boolean {
    const holds = COLOURS.map((colour) =>
      this.settings.typeSet(key + colour).some((each) => each === type || each === '*'),
    );
    const present = [0, 1].filter((colour) => this.starts(type, colour).length > 0);
    if (holds[0] !== holds[1] && present.length === 2) {
      this.settings.fail(
        key + COLOURS[holds[0] ? 0 : 1],
        msg`differs between the colours for a piece that both have, which cannot be expressed`,
      );
    }
    return present.length === 1 ? holds[present[0]] : holds[0] || holds[1];
  }

  private promotionOf(type: string): Promotion | undefined {
    const { settings } = this;
    const promotes = COLOURS.map(
      (colour) => type === 'pawn' || settings.typeSet(`promotionPawnTypes${colour}`).includes(type),
    );
    if (type === 'king' || !promotes.includes(true)) return undefined;
    const shogiStyle = this.kinds.filter(({ origin }) => origin === 'pawn' && type === 'pawn').map(({ name }) => name);
    const byArmy = COLOURS.map((colour) =>
      [...new Set(settings.typeSet(`promotionPieceTypes${colour}`))]
        .filter((each) => each !== '*')
        .map((each) => this.nameOf(each))
        .concat(shogiStyle),
    );
    return {
      zone: this.zone(
        COLOURS.map((colour, army) => (promotes[army] ? settings.region(`promotionRegion${colour}`) : undefined)),
      ),
      to: [...new Set(byArmy.flat())],
      byArmy,
      optional: !settings.flag('mandatoryPawnPromotion'),
    };
  }

  private movesOf(type: string): (Leap | LineMove)[] {
    const { settings, board } = this;
    const betza = settings.types.get(type)?.betza ?? '';
    const hasWalls = [...this.standing.values()].includes('*');
    const unwalled: BoardLines = { label: msg`squares of the board`, joins: (_, to) => board.terrain(to) === 'cell' };
    const ambushes = type === 'pawn' || this.isForBoth('enPassantTypes', type);
    return [...this.patternsOf(type, betza), ...this.diagonalMoves(type, betza)].map((pattern) => {
      if (hasWalls && pattern.shape === 'line' && pattern.over === 'screen') {
        settings.fail(type, msg`would hop over the walls (*) of startFen, which cannot be expressed`);
      }
      const isLame = pattern.shape === 'leap' && pattern.blockedBy === 'any' && pattern.turns.length > 1;
      // Janggi's cannon is no screen for its own kind, but is one for any other hopper.
      const overAny =
        pattern.shape === 'line' &&
        pattern.over === 'screen' &&
        type !== 'janggiCannon' &&
        settings.types.has('janggiCannon');
      return {
        ...pattern,
        ...(overAny && { overAny, beyond: pattern.beyond ?? LIMITS.files }),
        from: pattern.from ?? (pattern.initial ? this.doubleStepZone() : undefined),
        // An initial move never captures, and a piece captures en passant wherever it only captures.
        only: pattern.initial ? 'move' : pattern.only,
        enPassant: ambushes && pattern.only === 'capture' && !pattern.initial,
        along: hasWalls && isLame ? unwalled : undefined,
      };
    });
  }

  private doubleStepZone(): Zone {
    return this.settings.flag('doubleStep') ? this.zoneOf('doubleStepRegion') : this.zone([]);
  }

  private patternsOf(type: string, betza: string): (Leap | LineMove)[] {
    const { settings } = this;
    if (type === 'soldier') {
      const first = settings.number('soldierPromotionRank', 1, this.board.ranks + 1);
      return [step(FORWARD), step(SIDEWAYS, { from: first > 1 ? ranks(first, this.board.ranks) : undefined })];
    }
    let patterns: (Leap | LineMove)[];
    try {
      patterns = parseBetza(betza).filter(
        ({ initial, only }) => !initial || (only !== 'capture' && settings.flag('doubleStep')),
      );
    } catch (error) {
      if (!(error instanceof InputError) || 'line' in error) throw error;
      return settings.fail(type, msg`is refused: ${textOf(error)}`);
    }
    if (type !== 'pawn') return patterns;
    if (settings.flag('doubleStep')) patterns.push(leap(FORWARD, { straight: 2, initial: true }));
    if (COLOURS.some((colour) => !settings.region(`tripleStepRegion${colour}`).isEmpty)) {
      patterns.push(leap(FORWARD, { straight: 3, initial: true, from: this.zoneOf('tripleStepRegion') }));
    }
    return patterns;
  }

  /** Janggi's moves along the diagonals of a palace. A king has them if it is the wazir king of a built-in parent. */
  private diagonalMoves(type: string, betza: string): (Leap | LineMove)[] {
    const lines = this.settings.region('diagonalLines');
    if (lines.isEmpty) return [];
    const from = this.zone([lines, lines]);
    const limits: MoveLimits = {
      from,
      reach: { label: msg`along the marked diagonals`, allows: (_, to, army) => from.has(to, army) },
    };
    if (type === 'wazir' || (type === 'king' && betza === 'W' && this.settings.types.get(type)?.setting.parent))
      return [step(DIAGONAL, limits)];
    if (type === 'soldier') return [step(DIAGONALLY_FORWARD, limits)];
    if (type === 'rook') return [slide(DIAGONAL, limits)];
    return type === 'janggiCannon' ? [hop(DIAGONAL, limits)] : [];
  }
}
