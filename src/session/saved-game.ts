// The saved-game format, described in docs/play.md. A change that older versions would misread needs a new version.
import { InputError, quote } from '../definition/errors.js';
import { MOST_PLIES } from '../game/game.js';
import { FULL_SKILL, MOST_DEPTH } from '../search/request.js';
import type { VariantFile } from '../variants/shelf.js';
import type { ClockState } from './clocks.js';
import { MAX_MOVES_IN_HAND } from './odds.js';

export const FORMAT = 'bianqi-game';
export const FORMAT_VERSION = 1;
export const MAX_SEED = 2 ** 31 - 1;

const PLAYERS = ['person', 'engine'] as const;
export type Player = (typeof PLAYERS)[number];

const CAUSES = ['resignation', 'time', 'agreement'] as const;

/** How a game ended, when the moves do not show it. */
export interface Termination {
  readonly cause: (typeof CAUSES)[number];
  /** The seat that resigned, or ran out of time. */
  readonly seat?: number;
}

/** These replace the level's own thinking time. */
export interface SearchLimits {
  readonly movetime?: number;
  readonly depth?: number;
  readonly nodes?: number;
}

export const hasLimits = (limits: SearchLimits | undefined): limits is SearchLimits =>
  [limits?.movetime, limits?.depth, limits?.nodes].some((limit) => limit !== undefined);

/** The pieces still face down after `ply` moves were shuffled from this seed. */
export interface Deal {
  readonly seed: number;
  readonly ply: number;
}

export interface SavedGame {
  readonly variant: string;
  readonly fen: string;
  /** How many of the first moves the first seat plays without a reply. */
  readonly movesInHand: number;
  /** As played, with all that any seat saw. */
  readonly moves: readonly string[];
  readonly players: readonly Player[];
  readonly level: number;
  readonly limits: SearchLimits;
  /** Of the engine's choices. */
  readonly seed: number;
  readonly deal?: Deal;
  readonly clock?: ClockState;
  readonly ending?: Termination;
  /** When the game began, in ISO 8601. */
  readonly started: string;
  /** The text of the variant files that were loaded, so that the game opens without them. */
  readonly variantFiles: readonly VariantFile[];
}

export function formatSavedGame(game: SavedGame): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...game }, undefined, 2)}\n`;
}

/** Checks the file's shape. Whether its moves are legal is found when they are played. */
export function parseSavedGame(text: string): SavedGame {
  const root = new Field(parseJson(text), '');
  if (!root.isObject || root.at('format').value !== FORMAT) throw new InputError('it is not a game saved by bianqi');
  const version = root.at('version').whole(1, Number.MAX_SAFE_INTEGER);
  if (version > FORMAT_VERSION) {
    throw new InputError(`it has format version ${version}, but this bianqi reads only ${FORMAT_VERSION}: update it`);
  }
  const moves = root.at('moves').list(MOST_PLIES, (move) => move.text());
  const players = root.at('players').list(MAX_LISTED, (player) => player.among(PLAYERS));
  const time = (field: Field): number => field.whole(0, Number.MAX_SAFE_INTEGER);
  const limit = (name: string, most = Number.MAX_SAFE_INTEGER): number | undefined =>
    root.at('limits').optional((limits) => limits.at(name).optional((field) => field.whole(1, most)));
  return {
    variant: root.at('variant').text(),
    fen: root.at('fen').text(),
    movesInHand: root.at('movesInHand').optional((field) => field.whole(0, MAX_MOVES_IN_HAND)) ?? 0,
    moves,
    players,
    level: root.at('level').whole(0, FULL_SKILL),
    limits: { movetime: limit('movetime'), depth: limit('depth', MOST_DEPTH), nodes: limit('nodes') },
    seed: root.at('seed').whole(0, MAX_SEED),
    deal: root.at('deal').optional((deal) => ({
      seed: deal.at('seed').whole(0, MAX_SEED),
      ply: deal.at('ply').whole(0, moves.length),
    })),
    clock: root.at('clock').optional((clock) => ({
      time: time(clock.at('time')),
      increment: time(clock.at('increment')),
      left: clock.at('left').list(MAX_LISTED, time),
    })),
    ending: root.at('ending').optional((ending) => {
      const cause = ending.at('cause').among(CAUSES);
      return cause === 'agreement' ? { cause } : { cause, seat: ending.at('seat').whole(0, players.length - 1) };
    }),
    started: root.at('started').date(),
    variantFiles:
      root
        .at('variantFiles')
        .optional((files) =>
          files.list(MAX_LISTED, (file) => ({ name: file.at('name').text(), text: file.at('text').text() })),
        ) ?? [],
  };
}

const MAX_LISTED = 1000;

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('it is empty');
  if (!text.trimStart().startsWith('{')) throw new InputError('it is not a game saved by bianqi');
  try {
    return JSON.parse(text);
  } catch (error) {
    const offset = /position (\d+)/.exec(String(error))?.[1];
    const isCut = offset === undefined ? /end of JSON/.test(String(error)) : Number(offset) >= text.trimEnd().length;
    const place = offset === undefined ? '' : ` at line ${text.slice(0, Number(offset)).split('\n').length}`;
    throw new InputError(`it is damaged: its JSON ${isCut ? 'is cut short' : `has a fault${place}`}`);
  }
}

/** A value in the file, which knows its place there so that a refusal can name it. */
class Field {
  constructor(
    readonly value: unknown,
    private readonly path: string,
  ) {}

  get isObject(): boolean {
    return typeof this.value === 'object' && this.value !== null && !Array.isArray(this.value);
  }

  at(key: string): Field {
    if (!this.isObject) throw this.refusal('an object');
    return new Field((this.value as Record<string, unknown>)[key], this.path ? `${this.path}.${key}` : key);
  }

  optional<T>(read: (field: Field) => T): T | undefined {
    return this.value === undefined ? undefined : read(this);
  }

  list<T>(most: number, read: (item: Field) => T): T[] {
    if (!Array.isArray(this.value) || this.value.length > most) throw this.refusal(`a list of at most ${most} items`);
    return this.value.map((item, index) => read(new Field(item, `${this.path}[${index}]`)));
  }

  text(): string {
    if (typeof this.value !== 'string') throw this.refusal('text');
    return this.value;
  }

  date(): string {
    if (!/^\d{4}-\d\d-\d\d/.test(this.text()) || Number.isNaN(Date.parse(this.text()))) throw this.refusal('a date');
    return this.text();
  }

  whole(least: number, most: number): number {
    const { value } = this;
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
    throw this.refusal(`a whole number from ${least}${most === Number.MAX_SAFE_INTEGER ? '' : ` to ${most}`}`);
  }

  among<T extends string>(choices: readonly T[]): T {
    const choice = choices.find((each) => each === this.value);
    if (choice === undefined) throw this.refusal(choices.join(' or '));
    return choice;
  }

  private refusal(expected: string): InputError {
    const { value } = this;
    const shown = typeof value === 'object' && value !== null ? 'of the wrong shape' : quote(String(value));
    return new InputError(
      `it is damaged: ${this.path} is ${value === undefined ? 'missing' : shown}, expected ${expected}`,
    );
  }
}
