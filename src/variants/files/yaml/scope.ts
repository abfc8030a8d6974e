import type { Board } from '../../../definition/board.js';
import { pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { quote } from '../../../definition/errors.js';
import type { Army } from '../../../definition/game-definition.js';
import { msg } from '../../../definition/phrase.js';
import { named, type Zone } from '../../../definition/zones.js';
import { suggestion } from '../common.js';
import { parseZone, readPoint } from '../places.js';
import type { Entry } from './entry.js';

/** The key for a named zone in a file: `own-half` for "its own half". */
export const zoneKey = (name: string): string => name.replace(/^(the|its) /, '').replaceAll(' ', '-');

/** The zones, cells, pieces and seats that a game's entries may refer to. */
export class Scope {
  private readonly zones: Map<string, Zone>;
  /** The zones that the file defines or redefines. */
  private readonly own = new Map<string, Zone>();

  constructor(
    readonly board: Board,
    readonly armies: readonly Army[],
    readonly pieceNames: readonly string[],
    inherited: readonly Zone[],
  ) {
    this.zones = new Map(inherited.flatMap((zone) => (zone.name ? [[zoneKey(zone.name), zone]] : [])));
  }

  define(entry: Entry): void {
    const key = entry.name(entry.key);
    const { name = `the ${key}`, kind = key === 'palace' ? key : undefined } = this.zones.get(key) ?? {};
    const zone = named(name, this.zone(entry), kind);
    this.zones.set(key, zone);
    this.own.set(key, zone);
  }

  /** An inherited zone, or the file's own of that name. */
  current<Z extends Zone | undefined>(zone: Z): Z | Zone {
    return this.own.get(zoneKey(zone?.name ?? '')) ?? zone;
  }

  zone(entry: Entry): Zone {
    const text = entry
      .items(LIMITS.places)
      .map((item) => item.text())
      .join(', ');
    const known = this.zones.get(text);
    if (known) return known;
    if (!/\d|^files? /i.test(text))
      entry.fail(msg`there is no zone ${quote(text)}${suggestion(text, [...this.zones.keys()])}`);
    return entry.at(() => parseZone(text, this.board));
  }

  cell(entry: Entry): string {
    const point = entry.at(() => readPoint(entry.text().toLowerCase(), this.board));
    return this.board.terrain(point) === 'cell' ? pointName(point) : entry.fail(msg`${pointName(point)} is no cell`);
  }

  piece(entry: Entry, name = entry.text()): string {
    if (this.pieceNames.includes(name)) return name;
    return entry.fail(msg`there is no piece ${quote(name)}${suggestion(name, this.pieceNames)}`);
  }

  pieces(entry: Entry): string[] {
    const names = [...new Set(entry.words().map((word) => this.piece(word)))];
    return names.length > 0 ? names : entry.fail(msg`${quote(entry.key)} names no piece`);
  }

  /** A block with a value for each of some pieces. */
  byPiece<T>(entry: Entry, read: (value: Entry) => T): Record<string, T> {
    const entries = entry.entries(LIMITS.kinds);
    if (entries.length === 0) entry.fail(msg`${quote(entry.key)} names no piece`);
    return Object.fromEntries(entries.map((each) => [this.piece(each, each.key), read(each)]));
  }

  /** The indexes of the seats, or armies, that an entry names. */
  sides(entry: Entry): number[] {
    const names = this.armies.map(({ name }) => name);
    return [...new Set(entry.words().map((word) => names.indexOf(word.oneOf(names))))];
  }
}
