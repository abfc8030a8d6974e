// Turns drafts into records: finds each one's game and start, and the manner in which its moves are written.
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError } from '../definition/errors.js';
import { hasIccs, isHyphenated, readCellPair } from '../notation/cell-pairs.js';
import type { FirstRank } from '../notation/coordinates.js';
import { plainForm } from '../notation/readings.js';
import { readRelative } from '../notation/relative-reader.js';
import { loadVariant } from '../variants/registry.js';
import { type Draft, type Fault, resultNamed } from './draft.js';
import { type GameRecord, isDerivedTag, playerTag } from './record.js';
import { Replay } from './replay.js';
import { withStart } from './start.js';

export interface ReadOptions {
  /** The game of the records that have no `Variant` tag. By default it is xiangqi, or chess if a record looks like it. */
  readonly variant?: Variant;
}

/** One game of a file: its record, or the error that names its line and move. `number` counts from 1. */
export type RecordEntry =
  | { readonly number: number; readonly record: GameRecord; readonly warnings: string[]; readonly error?: undefined }
  | { readonly number: number; readonly error: InputError; readonly record?: undefined };

interface Resolved {
  readonly record: GameRecord;
  readonly warnings: readonly Fault[];
}

/** Reads the games of one file, in order. */
export class Resolver {
  private games = 0;
  /** Looking a name up costs as much as reading a short game. */
  private latest: { readonly name: string; readonly variant: Variant } | undefined;

  constructor(private readonly options: ReadOptions) {}

  resolve(draft: Draft): RecordEntry {
    const number = ++this.games;
    const describe = ({ line, move, cause }: Fault): string =>
      `game ${number}${line > 0 ? `, line ${line}` : ''}${move ? `, ${move}` : ''}: ${cause}`;
    const result = draft.fault ?? this.read(draft);
    if ('cause' in result) return { number, error: new InputError(describe(result)) };
    return { number, record: result.record, warnings: [...draft.warnings, ...result.warnings].map(describe) };
  }

  private read(draft: Draft): Resolved | Fault {
    const { tagLines } = draft;
    const name = givenTag(draft, 'Variant');
    if (name !== undefined) {
      const isChess = /^(normal|from position)$/i.test(name);
      const variant = caught(tagLines.Variant, () => this.load(isChess ? 'chess' : name));
      return 'cause' in variant ? variant : readAs(variant, draft);
    }
    if (this.options.variant) return readAs(this.options.variant, draft);
    const isXiangqi = 'Game' in tagLines || 'Red' in tagLines || givenTag(draft, 'FEN')?.split('/').length === 10;
    if (!isXiangqi && 'White' in tagLines) return readAs(this.load('chess'), draft);
    const result = readAs(this.load('xiangqi'), draft);
    if (isXiangqi || !('cause' in result)) return result;
    const asChess = readAs(loadVariant('chess'), draft);
    if ('cause' in asChess)
      return { ...result, cause: `${result.cause} (no game is named, so it was read as xiangqi)` };
    const warning = { line: draft.line, cause: 'no game is named, and the moves fit chess, so it is read as that' };
    return { ...asChess, warnings: [warning, ...asChess.warnings] };
  }

  private load(name: string): Variant {
    if (this.latest?.name !== name) this.latest = { name, variant: loadVariant(name) };
    return this.latest.variant;
  }
}

/** A tag's value in its plain form, unless it only holds the tag's place. */
function givenTag({ tags }: Draft, name: string): string | undefined {
  const value = name in tags ? plainForm(tags[name]).trim() : '-';
  return value === '-' || value === '?' ? undefined : value;
}

function caught<T>(line: number, action: () => T): T | Fault {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return { line, cause: error.message };
    throw error;
  }
}

function readAs(variant: Variant, draft: Draft): Resolved | Fault {
  const fen = givenTag(draft, 'FEN') ?? variant.definition.start;
  return caught(draft.tagLines.FEN ?? draft.line, () =>
    withStart(variant, fen, (position, startFen) => {
      const replay = bestReplay(position, draft);
      if (!replay.isWhole) return replay.fault();
      const { moves, warnings } = replay;
      const [tags, result] = [tagsOf(variant, draft), resultOf(variant, draft)];
      return { record: { variant, startFen, tags, result, comments: draft.comments, moves }, warnings };
    }),
  );
}

/** The first manner in which every move is legal; failing that, the one that gets furthest. */
function bestReplay(position: Position, draft: Draft): Replay {
  let best: Replay | undefined;
  for (const caseless of [false, true]) {
    if (caseless && !mayHaveLostCase(draft)) break;
    for (const firstRank of firstRanks(position.variant, draft)) {
      const replay = new Replay(position, draft.moves, { firstRank, caseless });
      if (replay.isWhole && !replay.isCut) return replay;
      if (!best || replay.moves.length > best.moves.length) best = replay;
    }
  }
  return best as Replay;
}

/** Whether the moves are SAN, all in one case. Other games must not be given the further meanings that this allows. */
function mayHaveLostCase({ moves }: Draft): boolean {
  const texts = moves.map(({ text }) => plainForm(text));
  const all = texts.join(' ');
  const isSan = (text: string): boolean => /^[a-z]{1,4}\d/i.test(text) && !readCellPair(text) && !readRelative(text);
  return (all === all.toLowerCase() || all === all.toUpperCase()) && texts.some(isSan);
}

/** The numbers that the nearest rank may have, the likelier first. Programs count from 0 on boards of ten ranks. */
function firstRanks(variant: Variant, draft: Draft): FirstRank[] {
  const format = givenTag(draft, 'Format')?.toUpperCase() ?? '';
  const hasTenRanks = variant.definition.board.ranks === 10;
  if (!hasIccs(variant) && !hasTenRanks) return [1];
  if (hasIccs(variant) && (format === 'ICCS' || isHyphenated(plainForm(draft.moves[0]?.text ?? '')))) return [0, 1];
  return hasTenRanks && format === '' ? [0, 1] : [1, 0];
}

function tagsOf(variant: Variant, draft: Draft): GameRecord['tags'] {
  const tags: GameRecord['tags'] = {};
  // Chess programs call the first player White in every game.
  const renames = playerTag(variant, 0) === 'Red' && !('Red' in draft.tags);
  for (const [name, value] of Object.entries(draft.tags)) {
    if (!isDerivedTag(name)) tags[renames && name === 'White' ? 'Red' : name] = value;
  }
  return tags;
}

function resultOf({ seats, definition }: Variant, draft: Draft): string {
  if (draft.result !== '*') return draft.result;
  const given = givenTag(draft, 'Result') ?? '*';
  const winner =
    seats > 2 ? definition.seats.find(({ name }) => name.toLowerCase() === given.toLowerCase()) : undefined;
  return winner?.name ?? resultNamed(given) ?? '*';
}
