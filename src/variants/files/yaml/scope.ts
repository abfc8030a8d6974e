import type { Board } from '../../../definition/board.js';
import { pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { quote } from '../../../definition/errors.js';
import type { Army } from '../../../definition/game-definition.js';
import { msg } from '../../../definition/phrase.js';
import { EVERYWHERE, named, union, without, ZONE_COLOURS, type Zone } from '../../../definition/zones.js';
import { suggestion } from '../common.js';
import { parseZone, placesOf, readPoint } from '../places.js';
import type { Entry } from './entry.js';

/** The key for a named zone in a file: `own-half` for "its own half". */
export const zoneKey = (name: string): string => name.replace(/^(the|its) /, '').replaceAll(' ', '-');

const MAX_LABEL = 200;

type Fields = Partial<Record<'cells' | 'not' | 'colour' | 'glyph', Entry>>;

export function readGlyph(entry: Entry): string {
  const glyph = entry.text().replace(/[\uFE0E\uFE0F]/g, '');
  return /^[\p{L}\p{N}\p{S}\p{P}]$/u.test(glyph)
    ? glyph
    : entry.fail(msg`the glyph ${quote(glyph)} must be one character`);
}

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

  /** All the named zones, the inherited ones first. */
  get namedZones(): Zone[] {
    return [...this.zones.values()];
  }

  /** A zone that is redefined keeps its look, and one that is only given a look keeps its cells. */
  define(entry: Entry): void {
    const key = entry.name(entry.key);
    const old = this.zones.get(key);
    const { colour, glyph, ...place } = entry.isMap
      ? entry.fields([], ['cells', 'not', 'colour', 'glyph'])
      : ({} as Fields);
    const look = {
      colour: colour ? (colour.isNone ? undefined : colour.oneOf(ZONE_COLOURS)) : old?.look?.colour,
      glyph: glyph ? (glyph.isNone ? undefined : readGlyph(glyph)) : old?.look?.glyph,
    };
    const { name = `the ${key}`, kind = key === 'palace' ? key : undefined } = old ?? {};
    const keepsCells = old && entry.isMap && !place.cells && !place.not;
    const zone = keepsCells ? old : named(name, entry.isMap ? this.difference(entry, place) : this.zone(entry), kind);
    this.zones.set(key, { ...zone, look: (look.colour ?? look.glyph) ? look : undefined });
    if (!keepsCells) this.own.set(key, zone);
  }

  /** An inherited zone, or the file's own of that name. */
  current<Z extends Zone | undefined>(zone: Z): Z | Zone {
    return this.own.get(zoneKey(zone?.name ?? '')) ?? zone;
  }

  /** A list of names and places, or a block with the keys `cells` and `not`. */
  zone(entry: Entry): Zone {
    if (entry.isMap) return this.difference(entry, entry.fields([], ['cells', 'not']));
    const parts = entry.items(LIMITS.places).flatMap((item) => item.text().split(/ ?[,，、] ?/));
    const known = parts.flatMap((part) => this.zones.get(part) ?? []);
    const places = parts.filter((part) => part !== '' && !this.zones.has(part));
    const unknown = places.find((part) => !/\d|^files? /i.test(part));
    if (unknown !== undefined) {
      const hint = /^not /.test(unknown)
        ? msg`; write { not: ${unknown.slice(4)} }`
        : suggestion(unknown, [...this.zones.keys()]);
      entry.fail(msg`there is no zone ${quote(unknown)}${hint}`);
    }
    const zones = places.length > 0 ? [...known, entry.at(() => parseZone(places.join(', '), this.board))] : known;
    if (zones.length === 0) entry.fail(msg`${quote(entry.key)} names no cell`);
    return zones.length === 1 ? zones[0] : this.tabulated(union(...zones));
  }

  private difference(entry: Entry, { cells, not }: Fields): Zone {
    if (!cells && !not) entry.fail(msg`${quote(entry.key)} needs the key cells or not`);
    const whole = cells ? this.zone(cells) : EVERYWHERE;
    return not ? this.tabulated(without(whole, this.zone(not))) : whole;
  }

  /**
   * A zone that is made of others, as a table and with a label of bounded length. Zones that each name the one before
   * twice would otherwise double the work at every step.
   */
  private tabulated({ label, has }: Zone): Zone {
    const places = placesOf(this.board);
    const tables = this.armies.map(
      (_, army) => new Set(places.filter((place) => has(place, army)).map((place) => pointName(place))),
    );
    return {
      label: String(label).length > MAX_LABEL ? [...tables[0]].join(', ') : label,
      has: (place, army = 0) => (tables[army] ?? tables[0]).has(pointName(place)),
    };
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
