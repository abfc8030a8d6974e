import { type Point, pointName } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { quote } from '../../../definition/errors.js';
import { joined, msg, type Text } from '../../../definition/phrase.js';
import { ranks as rankRange } from '../../../definition/zones.js';
import { FILE_LIMITS, LineError, suggestion } from '../common.js';
import { placeLabel } from '../places.js';
import { ALIASES, COLOURS, DEFAULTS, HINTS, hasColours, IGNORED, isPieceSet, UNSUPPORTED } from './keys.js';
import { PIECE_TYPES } from './piece-types.js';

export interface Setting {
  /** As the file spells it. */
  readonly key: string;
  readonly text: string;
  readonly line: number;
  /** The built-in game from which it comes. */
  readonly parent?: string;
}

export interface TypeInUse {
  readonly letter: string;
  readonly betza: string;
  readonly setting: Setting;
}

export interface Region {
  readonly label: Text;
  readonly isEmpty: boolean;
  has(point: Point): boolean;
}

export const mobilityKey = (colour: string, type: string): string =>
  `mobilityRegion${colour}${type[0].toUpperCase()}${type.slice(1)}`;

const PASSIVE = [...UNSUPPORTED, ...IGNORED, ...HINTS];
const MOBILITY_KEYS = [...PIECE_TYPES.keys()].flatMap((type) => COLOURS.map((colour) => mobilityKey(colour, type)));
const KNOWN = new Set([...PIECE_TYPES.keys(), ...DEFAULTS.keys(), ...ALIASES.keys(), ...PASSIVE, ...MOBILITY_KEYS]);

function invalid({ key, text, line, parent }: Setting, cause: Text): LineError {
  return new LineError(line, msg`${key} = ${quote(text)}${parent ? msg`, from ${parent},` : ''} ${cause}`);
}

/** The keys in force for one game, after those of its ancestors. */
export class Settings {
  readonly types = new Map<string, TypeInUse>();
  /** Each key's last setting, and its resolved value. */
  private readonly values = new Map<string, { setting: Setting; value: string }>();

  constructor(readonly line: number) {}

  /** Applies the keys of one section. */
  apply(section: readonly Setting[]): void {
    for (const setting of section) {
      const { key, line, text } = setting;
      if (!KNOWN.has(key) && !hasColours(key))
        throw new LineError(line, msg`unknown key ${quote(key)}${suggestion(key, [...KNOWN])}`);
      if (text.length > FILE_LIMITS.text) throw invalid(setting, msg`is longer than ${FILE_LIMITS.text} characters`);
    }
    for (const type of PIECE_TYPES.keys()) {
      const setting = section.find(({ key }) => key === type);
      if (setting) this.setType(type, setting);
    }
    // In any order, a key for one colour overrides a general key, which overrides an alias.
    const generality = ({ key }: Setting): number => (ALIASES.has(key) ? 2 : Number(hasColours(key)));
    for (const setting of section.toSorted((a, b) => generality(b) - generality(a))) {
      if (PIECE_TYPES.has(setting.key)) continue;
      for (const key of ALIASES.get(setting.key) ?? [setting.key]) {
        for (const each of hasColours(key) ? COLOURS.map((colour) => key + colour) : [key]) this.set(each, setting);
      }
    }
    this.applyOldRanks(section);
  }

  setting(key: string): Setting {
    return this.values.get(key)?.setting ?? { key, text: this.text(key), line: this.line };
  }

  fail(key: string, cause: Text): never {
    throw invalid(this.types.get(key)?.setting ?? this.setting(key), cause);
  }

  text(key: string): string {
    return this.values.get(key)?.value ?? DEFAULTS.get(key) ?? '';
  }

  oneOf<T extends string>(key: string, choices: readonly T[]): T {
    return (
      choices.find((each) => each === this.text(key).toLowerCase()) ??
      this.fail(key, msg`must be ${joined(choices, ' or ')}`)
    );
  }

  flag(key: string): boolean {
    return this.oneOf(key, ['true', 'false']) === 'true';
  }

  number(key: string, least: number, most: number): number {
    const number = /^\d+$/.test(this.text(key)) ? Number(this.text(key)) : -1;
    return number >= least && number <= most
      ? number
      : this.fail(key, msg`must be a whole number from ${least} to ${most}`);
  }

  /** A file, by letter or by number, counted from 1. */
  file(key: string): number {
    const text = this.text(key).toLowerCase();
    return /^[a-z]$/.test(text) ? text.charCodeAt(0) - 96 : this.number(key, 1, LIMITS.files);
  }

  /** The types in a set that the game has, and `*` if it stands for all. */
  typeSet(key: string): string[] {
    return this.text(key)
      .split(' ')
      .filter((type) => type === '*' || this.types.has(type));
  }

  /** The value given to each type by a key such as `q:1 r:2`. */
  typeMap(key: string): Map<string, string> {
    const pairs = this.text(key)
      .split(' ')
      .map((pair) => pair.split(':') as [string, string]);
    return new Map([...new Map(pairs)].filter(([type, value]) => this.types.has(type) && value !== '-'));
  }

  region(key: string): Region {
    const parts = this.text(key)
      .toLowerCase()
      .split(/[\s,]+/)
      .filter((part) => part !== '' && part !== '-');
    const bad = parts.find((part) => !/^(\*|[a-z]\*|[a-z*][1-9]\d?)$/.test(part));
    if (bad)
      this.fail(key, msg`has ${quote(bad)}, which is not a square such as e4, a rank such as *1 or a file such as a*`);
    const members = new Set(parts);
    const labels = [...members].map((part) => part.replace(/^\*(?=\d)/, 'rank ').replace(/^([a-z])\*$/, 'file $1'));
    const ranks = [...members].map((part) => Number(/^\*(\d+)$/.exec(part)?.[1]));
    const [first, last] = [Math.min(...ranks), Math.max(...ranks)];
    const label = last - first + 1 === ranks.length ? rankRange(first, last).label : joined(labels.map(placeLabel));
    return {
      label: members.has('*') ? msg`the board` : label,
      isEmpty: members.size === 0,
      has: (point) =>
        ['*', `*${point.rank + 1}`, `${pointName(point)[0]}*`, pointName(point)].some((part) => members.has(part)),
    };
  }

  private setType(type: string, setting: Setting): void {
    const [, letter, betza] = /^([A-Za-z-])(?:\s*:\s*(.*))?$/.exec(setting.text) ?? [];
    const isCustom = type.startsWith('customPiece');
    if (!letter)
      throw invalid(
        setting,
        msg`must be ${isCustom ? msg`a letter, a colon and Betza's notation` : msg`a letter`}, or -`,
      );
    if (betza !== undefined && !isCustom && type !== 'king')
      throw invalid(setting, msg`takes no moves: use a customPiece`);
    if (betza === undefined && isCustom && letter !== '-')
      throw invalid(setting, msg`lacks a colon and Betza's notation`);
    const holder = [...this.types].find(([, each]) => each.letter === letter.toUpperCase());
    if (holder || letter === '-') this.removeType(holder?.[0] ?? type);
    if (letter === '-') return;
    this.types.set(type, { letter: letter.toUpperCase(), betza: betza ?? PIECE_TYPES.get(type)?.betza ?? '', setting });
    if (isCustom && betza.includes('e')) {
      for (const colour of COLOURS)
        this.store(`enPassantTypes${colour}`, setting, `${this.text(`enPassantTypes${colour}`)} ${type}`);
    }
  }

  private removeType(type: string): void {
    this.types.delete(type);
    for (const key of COLOURS.map((colour) => `promotionPieceTypes${colour}`)) {
      this.store(key, this.setting(key), this.typeSet(key).join(' '));
    }
  }

  private set(key: string, setting: Setting): void {
    const typeOf = (letter: string): string => {
      const found = [...this.types].find(([, each]) => each.letter === letter.toUpperCase());
      if (!found && letter !== '*') throw invalid(setting, msg`has ${quote(letter)}, which is the letter of no piece`);
      return found?.[0] ?? letter;
    };
    let value = setting.text;
    if (isPieceSet(key)) value = [...value.replace(/[\s,]|-$/g, '')].map(typeOf).join(' ');
    if (key === 'promotionLimit' || key === 'promotedPieceType') {
      const shape = key === 'promotionLimit' ? /^([A-Za-z]):(\d{1,2})$/ : /^([A-Za-z]):([A-Za-z-])$/;
      const pairs = value
        .split(/\s+/)
        .filter((pair) => pair !== '' && pair !== '-')
        .map((pair) => {
          const [, letter, given] = shape.exec(pair) ?? [];
          if (!letter) throw invalid(setting, msg`cannot be read at ${quote(pair)}`);
          return `${typeOf(letter)}:${/[A-Za-z]/.test(given) ? typeOf(given) : given}`;
        });
      value = [this.text(key), ...pairs].join(' ');
    }
    this.store(key, setting, value);
  }

  private store(key: string, setting: Setting, value: string): void {
    this.values.set(key, { setting, value });
  }

  /** Older versions gave a region by the rank, counted from each side, on which it begins or ends. */
  private applyOldRanks(section: readonly Setting[]): void {
    const given = (key: string): Setting | undefined => section.find((each) => each.key === key);
    const rank = (key: string, otherwise: number): number =>
      given(key) ? this.number(key, 1, LIMITS.ranks) : otherwise;
    const setRanks = (key: string, setting: Setting | undefined, first: number, last: number): void => {
      if (!setting) return;
      const top = this.number('maxRank', 1, LIMITS.ranks);
      const own = Array.from({ length: top }, (_, index) => index + 1).filter((each) => each >= first && each <= last);
      for (const colour of COLOURS.filter((each) => !given(key + each))) {
        this.store(
          key + colour,
          setting,
          own.map((each) => `*${colour === 'White' ? each : top + 1 - each}`).join(' '),
        );
      }
    };
    setRanks('promotionRegion', given('promotionRank'), rank('promotionRank', 8), LIMITS.ranks);
    setRanks(
      'doubleStepRegion',
      given('doubleStepRank') ?? given('doubleStepRankMin'),
      rank('doubleStepRankMin', 2),
      rank('doubleStepRank', 2),
    );
  }
}
