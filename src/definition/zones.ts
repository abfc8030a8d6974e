import { type Point, point } from './board.js';
import { joined, msg, Phrase, type Text } from './phrase.js';

export const ZONE_COLOURS = ['blue', 'green', 'red', 'orange', 'yellow', 'purple', 'grey'] as const;
export type ZoneColour = (typeof ZONE_COLOURS)[number];

/** How a zone is drawn: a tint, and a character on its empty cells. */
export interface ZoneLook {
  readonly colour?: ZoneColour;
  readonly glyph?: string;
}

/** A part of the board, written as the first army sees it. Every army has its own copy, turned by its `view`. */
export interface Zone {
  /** A phrase that follows "within" or "from" on a rule page: "the palace", "ranks 1-5". */
  readonly label: Text;
  /** What players call it, if it has a name. */
  readonly name?: string;
  /** Chinese has set phrases for a move that these stop: a palace, and one side of a river. */
  readonly kind?: 'palace' | 'bank';
  /** With this, a zone among a game's `zones` is drawn on the board. */
  readonly look?: ZoneLook;
  /** `army` is an index, for the rare zone that is not the same for every army. */
  has(point: Point, army?: number): boolean;
}

export const EVERYWHERE: Zone = { label: msg`the board`, has: () => true };

/** Ranks counted from 1, both ends included. */
export function ranks(first: number, last = first): Zone {
  return {
    label: first === last ? msg`rank ${first}` : msg`ranks ${first}-${last}`,
    has: ({ rank }) => rank >= first - 1 && rank < last,
  };
}

/** The rectangle between two corners, the lower left one first. */
export function box(corner: string, opposite: string): Zone {
  const [low, high] = [point(corner), point(opposite)];
  return {
    label: `${corner}-${opposite}`,
    has: ({ file, rank }) => file >= low.file && file <= high.file && rank >= low.rank && rank <= high.rank,
  };
}

export function points(...names: string[]): Zone {
  const members = names.map(point);
  return {
    label: joined(names),
    has: ({ file, rank }) => members.some((member) => member.file === file && member.rank === rank),
  };
}

export function union(...zones: Zone[]): Zone {
  return {
    label: joined(zones.map((zone) => zone.label)),
    has: (p, army) => zones.some((zone) => zone.has(p, army)),
  };
}

/** The cells of one zone that are not in another. */
export function without(zone: Zone, other: Zone): Zone {
  return {
    label: msg`${zone.label} outside ${other.label}`,
    has: (p, army) => zone.has(p, army) && !other.has(p, army),
  };
}

/** The same zone under the name that players use. */
export function named(name: string, zone: Zone, kind?: Zone['kind']): Zone {
  // The name of a user's zone has no translation, but Chinese still leaves its article out.
  const term = new Phrase(({ language, lookUp }) => lookUp(name).replace(/^the /, language === 'en' ? '$&' : ''));
  return { name, kind, label: msg`${term} (${zone.label})`, has: zone.has };
}
