// Turns parsed games into records: finds each one's variant, start position and notation conventions.

import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote, textOf } from '../definition/errors.js';
import { asPhrase, msg, type Phrase, sideTerm, type Text } from '../definition/phrase.js';
import { hasIccs, isHyphenated, readCellPair } from '../notation/cell-pairs.js';
import type { FirstRank } from '../notation/coordinates.js';
import { toHalfWidth } from '../notation/readings.js';
import { relativeBoard } from '../notation/relative-board.js';
import { readRelative } from '../notation/relative-reader.js';
import { formsOf, loadVariant } from '../variants/registry.js';
import { type Diagnostic, type RawGame, resultNamed } from './raw-game.js';
import { type GameRecord, isDerivedTag, playerTag, truncated } from './record.js';
import { RecordReplay } from './replay.js';
import { usualStart, withStart } from './start.js';

export interface ReadOptions {
  /** Puts each warning in the reader's language. The default is English. */
  readonly wording?: (text: Text) => string;
  /** The game of the records that have no `Variant` tag. By default it is xiangqi, or chess if a record looks like it. */
  readonly variant?: Variant;
}

/** A record, with a line for each thing in its file that was dropped or changed. */
export interface ReadRecord {
  readonly record: GameRecord;
  readonly warnings: string[];
}

/**
 * One game of a file: its record, or the error that names its line and move. `number` counts from 1.
 * A game that breaks off, as at an illegal move, has a `partial` record of the moves before that, with no result.
 */
export type RecordEntry =
  | ({ readonly number: number; readonly error?: undefined; readonly partial?: undefined } & ReadRecord)
  | { readonly number: number; readonly error: InputError; readonly partial?: ReadRecord; readonly record?: undefined };

/** The result of reading a game as one variant. If it has an error too, the record stops before that. */
interface Attempt {
  readonly record?: GameRecord;
  readonly warnings?: readonly Diagnostic[];
  readonly error?: Diagnostic;
}

/** Result tags that say, in so many words, that the result is not known. */
const NO_RESULT = /^(未知|未完|不[详詳]|unknown|none|n\/a)$/i;

/** Reads the games of one file, in order. */
export class Resolver {
  games = 0;
  /** The last variant is cached, since looking a name up costs as much as reading a short game. */
  private latest: { readonly name: string; readonly variant: Variant } | undefined;

  constructor(private readonly options: ReadOptions) {}

  resolve(raw: RawGame): RecordEntry {
    const number = ++this.games;
    const locate = ({ line, move, cause }: Diagnostic): Phrase =>
      msg`game ${number}${line > 0 ? msg`, line ${line}` : ''}${move ? msg`, ${move}` : ''}: ${asPhrase(cause)}`;
    const describe = (diagnostic: Diagnostic): string => (this.options.wording ?? String)(locate(diagnostic));
    const attempt = raw.error && !raw.isTruncated ? {} : this.read(raw);
    const all = [...raw.warnings.toArray(), ...(attempt.warnings ?? [])];
    const warnings = all.sort((a, b) => (a.line || Number.MAX_VALUE) - (b.line || Number.MAX_VALUE)).map(describe);
    const { record } = attempt;
    const first = raw.error ?? attempt.error;
    if (!first) return { number, record: record as GameRecord, warnings };
    const error = new InputError(locate(first), { code: 'invalid-record' });
    if (!record) return { number, error };
    // A syntax error may come after an illegal move, and then the record stops at that move.
    if (raw.error && attempt.error) warnings.push(describe(attempt.error));
    return { number, error, partial: { record: truncated(record, record.moves.length), warnings } };
  }

  private read(raw: RawGame): Attempt {
    const { tagLines } = raw;
    const name = givenTag(raw, 'Variant');
    if (name !== undefined) {
      const isChess = /^(normal|from position)$/i.test(name);
      return catchInputError(tagLines.Variant, () => readAsNamed(this.load(isChess ? 'chess' : name), raw));
    }
    if (this.options.variant) return readAsNamed(this.options.variant, raw);
    if (raw.impliedVariant) return readAsNamed(this.load(raw.impliedVariant), raw);
    const ranks = givenTag(raw, 'FEN')?.split('/').length;
    const isXiangqi = 'Game' in tagLines || 'Red' in tagLines || ranks === 10;
    if (!isXiangqi && ('White' in tagLines || ranks === 8)) return readAs(this.load('chess'), raw);
    const attempt = readAs(this.load('xiangqi'), raw);
    if (isXiangqi || !attempt.error) return attempt;
    const asChess = readAs(loadVariant('chess'), raw);
    const isChess = !asChess.error || (asChess.record?.moves.length ?? 0) > (attempt.record?.moves.length ?? 0) + 1;
    if (!isChess) return withHint(attempt, msg`no game is named, so it was read as xiangqi`);
    const warning = { line: raw.line, cause: msg`no game is named, and the moves fit chess, so it is read as that` };
    return { ...asChess, warnings: [warning, ...(asChess.warnings ?? [])] };
  }

  private load(name: string): Variant {
    if (this.latest?.name !== name) this.latest = { name, variant: loadVariant(name) };
    return this.latest.variant;
  }
}

/** A tag's normalised value, unless it is a placeholder such as `?`. */
function givenTag({ tags }: RawGame, name: string): string | undefined {
  const value = name in tags ? toHalfWidth(tags[name]).trim() : '-';
  return value === '-' || value === '?' ? undefined : value;
}

function catchInputError(line: number, read: () => Attempt): Attempt {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return { error: { line, cause: textOf(error) } };
    throw error;
  }
}

const withHint = ({ error, ...rest }: Attempt, hint: Text): Attempt => ({
  ...rest,
  error: error && { ...error, cause: msg`${error.cause} (${hint})` },
});

/** Files seldom say which form of a game was played, so an error names any other form that allows the moves. */
function readAsNamed(variant: Variant, raw: RawGame): Attempt {
  const attempt = readAs(variant, raw);
  if (!attempt.error || !attempt.record) return attempt;
  const fitting = formsOf(variant.id).find(({ id }) => !readAs(loadVariant(id), raw).error);
  return fitting ? withHint(attempt, msg`it was read as ${variant.id}, but is legal in ${fitting.id}`) : attempt;
}

function readAs(variant: Variant, raw: RawGame): Attempt {
  const fen = givenTag(raw, 'FEN') ?? variant.definition.start;
  const line = raw.tagLines.FEN ?? raw.line;
  const attempt = catchInputError(line, () => readFrom(variant, fen, raw));
  if (attempt.record || raw.moves.length > 0 || variant.seats !== 2) return attempt;
  // A diagram has no move to show whose turn it is, and its file often leaves that at the default.
  const [board, side, ...fields] = fen.split(/\s+/);
  const { seats } = variant.definition;
  const other = seats[side !== undefined && seats[1].letters.includes(side) ? 0 : 1];
  if (side !== undefined && !seats.some(({ letters }) => letters.includes(side))) return attempt;
  const turned = catchInputError(line, () => readFrom(variant, [board, other.letters[0], ...fields].join(' '), raw));
  const warning = { line, cause: msg`${sideTerm(other.name)} is in check, and so is taken to be the side to move` };
  return turned.record ? { ...turned, warnings: [warning, ...(turned.warnings ?? [])] } : attempt;
}

function readFrom(variant: Variant, fen: string, raw: RawGame): Attempt {
  const usual = usualStart(variant);
  return withStart(variant, fen, (position, startFen) => {
    const replay = bestReplay(position, raw, startFen === usual);
    if (!replay.isWhole) replay.annotateMainLine();
    const { moves } = replay;
    const warnings = replay.warnings.toArray();
    const plies = givenTag(raw, 'PlyCount') ?? '';
    if (/^\d+$/.test(plies) && Number(plies) !== raw.moves.length && !raw.error) {
      const cause = msg`the game is said to have ${plies} plies, but has ${raw.moves.length}`;
      warnings.push({ line: raw.tagLines.PlyCount, cause });
    }
    const [tags, result] = [tagsOf(variant, raw), resultOf(variant, raw, warnings)];
    const record = { variant, startFen, tags, result, comments: raw.comments, moves };
    return { record, warnings, error: replay.isWhole ? undefined : replay.error() };
  });
}

/** Replays under the first conventions that make every move legal, or else under those that get furthest. */
function bestReplay(position: Position, raw: RawGame, isUsualStart: boolean): RecordReplay {
  const { order, isGuess } = firstRanks(position.variant, raw);
  let best: RecordReplay | undefined;
  for (const caseless of [false, true]) {
    if (caseless && !mayHaveLostCase(raw)) break;
    const replayFrom = (firstRank: FirstRank): RecordReplay =>
      new RecordReplay(position, raw.moves, { firstRank, caseless }, isUsualStart);
    for (const firstRank of order) {
      const replay = replayFrom(firstRank);
      if (!best || replay.moves.length > best.moves.length) best = replay;
      if (!replay.isWhole || replay.isCut) continue;
      const other = isGuess && firstRank === order[0] ? replayFrom(order[1]) : undefined;
      if (other?.isWhole && !other.isCut && other.moves.some(({ move }, ply) => move !== replay.moves[ply].move)) {
        const cause = msg`the moves are legal whether ranks count from 0 or from 1, and are read from ${firstRank}`;
        replay.warnings.add(() => ({ line: raw.moves[0].line, cause }));
      }
      return replay;
    }
  }
  return best as RecordReplay;
}

/** Whether the moves are SAN in a single case. Only then is case ignored, since that makes moves ambiguous. */
function mayHaveLostCase({ moves }: RawGame): boolean {
  const texts = moves.map(({ text }) => toHalfWidth(text));
  const all = texts.join(' ');
  const isSan = (text: string): boolean => /^[a-z]{1,4}\d/i.test(text) && !readCellPair(text) && !readRelative(text);
  return (all === all.toLowerCase() || all === all.toUpperCase()) && texts.some(isSan);
}

/**
 * The numbers that the nearest rank may have, the likelier first. On boards of ten ranks, xiangqi's own programs and
 * XBoard count from 0. Fairy-Stockfish, which writes nearly all the SAN of other games, counts from 1.
 */
function firstRanks(variant: Variant, raw: RawGame): { order: FirstRank[]; isGuess?: boolean } {
  const format = givenTag(raw, 'Format')?.toUpperCase() ?? '';
  const first = toHalfWidth(raw.moves[0]?.text ?? '');
  const hasTenRanks = variant.definition.board.ranks === 10;
  if (!hasIccs(variant) && !hasTenRanks) return { order: [1] };
  if (hasIccs(variant) && (format === 'ICCS' || isHyphenated(first))) return { order: [0, 1] };
  if (!hasTenRanks || format !== '') return { order: [1, 0] };
  const isFromZero =
    variant.id.split('+')[0] === 'xiangqi' || (readCellPair(first) && relativeBoard(variant).isWritable);
  return { order: isFromZero ? [0, 1] : [1, 0], isGuess: !readRelative(first) };
}

function tagsOf(variant: Variant, raw: RawGame): GameRecord['tags'] {
  const tags: GameRecord['tags'] = {};
  // Chess programs call the first player White in every game.
  const renames = playerTag(variant, 0) === 'Red' && !('Red' in raw.tags);
  for (const [name, value] of Object.entries(raw.tags)) {
    if (!isDerivedTag(name)) tags[renames && name === 'White' ? 'Red' : name] = value;
  }
  return tags;
}

/** The result that ends the moves, or else the tag's. */
function resultOf({ seats, definition }: Variant, raw: RawGame, warnings: Diagnostic[]): string {
  const given = givenTag(raw, 'Result');
  const ending = raw.result;
  if (given === undefined || NO_RESULT.test(given)) return ending?.score ?? '*';
  const winner =
    seats > 2 ? definition.seats.find(({ name }) => name.toLowerCase() === given.toLowerCase()) : undefined;
  const tagged = winner?.name ?? resultNamed(given);
  const result = ending && ending.score !== '*' ? ending.score : (tagged ?? '*');
  if (tagged === undefined) {
    warnings.push({
      line: raw.tagLines.Result,
      cause: msg`skipped the result ${quote(given)}, which is not understood`,
    });
  } else if (ending && ending.score !== (winner ? '*' : tagged)) {
    const cause = msg`the moves end in ${ending.score}, but line ${raw.tagLines.Result} gives the result ${tagged}`;
    warnings.push({ line: ending.line, cause: msg`${cause}; ${result} is kept` });
  }
  return result;
}
