// The words after `go`, in UCI and UCCI.
import type { EngineRequest } from '../engine/engine.js';
import type { Game } from '../game/game.js';
import { parseMove } from '../notation/coordinates.js';
import { type Clock, MAX_DEPTH } from '../search/request.js';
import { duration, MAX_REQUESTED_DEPTH, wholeNumber } from './values.js';

const MAX_MOVES_TO_GO = 1_000_000;
const MAX_COUNT = 2 ** 64;

/** Reads the limits of a search. UCCI's `time` and `increment` are in `unit` milliseconds. Unknown words are skipped. */
export function parseGo(words: readonly string[], game: Game, unit = 1): EngineRequest {
  const after = (keyword: string): string | undefined => {
    const index = words.lastIndexOf(keyword);
    return index < 0 ? undefined : (words[index + 1] ?? '');
  };
  const count = (keyword: string, max: number): number | undefined => {
    const text = after(keyword);
    // Some clients write `depth infinite`.
    return text === undefined || text === 'infinite' ? undefined : wholeNumber(keyword, text, 0, max);
  };
  const time = (keyword: string, scale = 1): number | undefined => {
    const text = after(keyword);
    return text === undefined ? undefined : scale * duration(keyword, text);
  };
  const clocks = seatLetters(game).map((letters) => ({
    time: first(letters.map((letter) => time(`${letter}time`))),
    increment: first(letters.map((letter) => time(`${letter}inc`))),
  }));
  const own = { time: time('time', unit), increment: time('increment', unit) };
  // A client that sends some clock expects a move, even if the mover's is not among them.
  const chosen = [own, clocks[game.seat], ...clocks].find((each) => each.time !== undefined);
  const movesToGo = count('movestogo', MAX_MOVES_TO_GO) || undefined;
  const clock: Clock | undefined = chosen && {
    time: chosen.time as number,
    increment: Math.max(0, chosen.increment ?? 0),
    movesToGo,
  };
  return {
    depth: within(count('depth', MAX_REQUESTED_DEPTH), MAX_DEPTH),
    mate: within(count('mate', MAX_REQUESTED_DEPTH), MAX_DEPTH),
    nodes: within(count('nodes', MAX_COUNT), Number.MAX_SAFE_INTEGER),
    movetime: time('movetime'),
    clock,
    searchmoves: parseSearchmoves(words, game),
    infinite: words.includes('infinite'),
    ponder: words.includes('ponder'),
  };
}

const first = (values: (number | undefined)[]): number | undefined => values.find((value) => value !== undefined);

const within = (value: number | undefined, max: number): number | undefined =>
  value === undefined ? undefined : Math.min(Math.max(1, value), max);

/** For each seat, the letters that may begin the words for its clock: its own in a FEN, then that of its place in turn. */
function seatLetters({ variant }: Game): string[][] {
  const own = variant.seats > 2 ? variant.definition.seats.map(({ letters }) => letters[0]) : ['a', 'b'];
  return own.map((letter, seat) => {
    const byPlace = seat === 0 ? ['a', 'w'] : [String.fromCharCode(97 + seat)];
    return [letter, ...byPlace.filter((each) => !own.includes(each))];
  });
}

function parseSearchmoves(words: readonly string[], game: Game): string[] | undefined {
  const start = words.indexOf('searchmoves') + 1;
  if (start === 0) return undefined;
  // Every move but a draw from the pool names a cell.
  const end = words.findIndex((word, index) => index >= start && !/[\d@]/.test(word));
  const listed = words.slice(start, end < 0 ? undefined : end);
  if (listed.length === 0) return undefined;
  // The null move is how python-chess writes an empty list.
  return checkedMoves(
    listed.filter((move) => move !== '0000'),
    game,
  );
}

/** The moves, each once. Throws an `InputError` for one that is illegal. */
export function checkedMoves(moves: readonly string[], { position, firstRank }: Game): string[] {
  const distinct = [...new Set(moves)];
  for (const move of distinct) parseMove(position, move, firstRank);
  return distinct;
}
