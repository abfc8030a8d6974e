import type { Seat } from '../core/encoding.js';
import { Random } from '../core/random.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg } from '../definition/phrase.js';
import { SIDE_WORDS, sideName } from '../i18n/names.js';
import { asValue, LANGUAGES } from '../i18n/translate.js';
import { formatFen, parseFen } from '../notation/fen.js';
import { variantFiles } from '../variants/registry.js';
import { DEFAULT_LEVEL } from './levels.js';
import { applyOdds } from './odds.js';
import { hasLimits, MAX_SEED, type SavedGame, type SearchLimits } from './saved-game.js';
import { Session } from './session.js';
import { applySetup, setupNamed } from './setups.js';

/** The settings that carry over from one game to the next. */
export interface PlayPreferences {
  readonly level?: number;
  readonly limits?: SearchLimits;
  readonly clock?: { readonly time: number; readonly increment: number };
  readonly seed?: number;
  /** The people's seats, as `parseSides` reads them. */
  readonly side?: string;
}

export interface NewGame extends PlayPreferences {
  readonly fen?: string;
  /** The game so far, with the outcomes of reveals. */
  readonly moves?: readonly string[];
  readonly odds?: string;
  /** One set-up for the people's seats, or one for each seat with a comma between. */
  readonly setup?: string;
}

export function newSession(variant: Variant, options: NewGame = {}): Session {
  const { seed = Math.floor(Math.random() * MAX_SEED), moves = [], clock } = options;
  const random = new Random(seed);
  // Moves and odds are given for the usual start.
  const drawn =
    moves.length > 0 || options.odds ? undefined : variant.definition.randomStart?.((limit) => random.below(limit));
  const start = formatFen(parseFen(variant, options.fen ?? drawn ?? variant.definition.start));
  const receiver = options.odds === undefined ? 0 : applyOdds(variant, start, options.odds).receiver;
  const people = options.side === undefined ? [receiver] : parseSides(variant, options.side, seed);
  const arranged = options.setup === undefined ? start : withSetups(variant, start, options.setup, people);
  const odds = options.odds === undefined ? undefined : applyOdds(variant, arranged, options.odds);
  return new Session({
    variant: variant.id,
    fen: odds?.fen ?? arranged,
    movesInHand: odds?.movesInHand ?? 0,
    moves,
    players: variant.definition.seats.map((_, seat) => (people.includes(seat) ? 'person' : 'engine')),
    level: options.level ?? DEFAULT_LEVEL,
    limits: options.limits ?? {},
    seed,
    deal: { seed, ply: moves.length },
    clock: clock && { ...clock, left: variant.definition.seats.map(() => clock.time) },
    started: new Date().toISOString(),
    variantFiles: variantFiles(),
  });
}

/** Another game like this one, from the same start unless another is given, with fresh clocks and a fresh deal. */
export function rematch({ origin, players, level }: Session, changes: Partial<SavedGame> = {}): Session {
  const seed = new Random(origin.seed).below(MAX_SEED);
  const { clock } = origin;
  return new Session({
    ...origin,
    moves: [],
    players,
    level,
    seed,
    deal: { seed: new Random(seed).below(MAX_SEED), ply: 0 },
    clock: clock && { ...clock, left: players.map(() => clock.time) },
    ending: undefined,
    started: new Date().toISOString(),
    ...changes,
  });
}

/** The same game, with any level, limits, clock, seed or seats that are given. */
export function withPreferences(session: Session, { level, limits, clock, seed, side }: PlayPreferences): Session {
  const saved = session.saved();
  const people = side === undefined ? undefined : parseSides(session.variant, side, saved.seed);
  return new Session({
    ...saved,
    players: saved.players.map((player, seat) => (people ? (people.includes(seat) ? 'person' : 'engine') : player)),
    level: level ?? saved.level,
    limits: hasLimits(limits) ? limits : saved.limits,
    seed: seed ?? saved.seed,
    clock: clock ? { ...clock, left: saved.players.map(() => clock.time) } : saved.clock,
  });
}

/** Reads seats by name or number with commas between them, or `all`, `none` or `random`. */
export function parseSides(variant: Variant, text: string, seed: number): Seat[] {
  const { seats } = variant.definition;
  const all = [...seats.keys()];
  const folded = (name: string): string =>
    name
      .normalize('NFKC')
      .trim()
      .toLowerCase()
      .replace(/^[執执](?=.)|(?<=.)[方棋子國国]$/g, '');
  const isAmong = (words: readonly string[]): boolean => words.map(folded).includes(folded(text));
  if (isAmong(SIDE_WORDS.all)) return all;
  if (isAmong(SIDE_WORDS.none)) return [];
  if (isAmong(SIDE_WORDS.random)) return [new Random(~seed).pick(all)];
  const namesOf = (seat: Seat): string[] => [
    String(seat + 1),
    ...(SIDE_WORDS.inTurn[seat] ?? []),
    ...LANGUAGES.map((language) => folded(sideName(variant, seats[seat].name, language))),
    folded(seats[seat].name),
  ];
  return text.split(/[,，、]/).map((word) => {
    const seat = all.find((each) => namesOf(each).includes(folded(word)));
    if (seat !== undefined) return seat;
    const names = joined(
      seats.map(({ name }) => asValue((language) => sideName(variant, name, language).toLowerCase())),
    );
    throw new InputError(msg`${variant.id} has no side ${quote(word)}; choose from ${names}, all, none, random`);
  });
}

function withSetups(variant: Variant, fen: string, text: string, people: readonly Seat[]): string {
  const setups = text.split(/[,，、]/).map(setupNamed);
  if (setups.length > 2) throw new InputError(msg`${quote(text)} names ${setups.length} set-ups, expected 1 or 2`);
  const seats = setups.length === 1 && people.length > 0 ? people : [0, 1];
  return seats.reduce((start, seat) => applySetup(variant, start, seat, setups[seat] ?? setups[0]), fen);
}
