import { quote } from '../../../definition/errors.js';
import { msg, type Text } from '../../../definition/phrase.js';
import { atLine, FILE_LIMITS, LineError, suggestion } from '../common.js';

export type Value = string | readonly Entry[] | ReadonlyMap<string, Entry>;

/** A value in a variant file, with its key and line for error messages. */
export class Entry {
  constructor(
    readonly key: string,
    readonly line: number,
    readonly value: Value,
  ) {}

  fail(cause: Text): never {
    throw new LineError(this.line, cause);
  }

  /** Runs `read`, and adds this entry's line to any input error that has none. */
  at<T>(read: () => T): T {
    return atLine(this.line, read);
  }

  /** The same key, with an empty block. */
  emptied(): Entry {
    return new Entry(this.key, this.line, new Map());
  }

  get isNone(): boolean {
    return this.value === 'none';
  }

  get isMap(): boolean {
    return this.value instanceof Map;
  }

  text(): string {
    if (typeof this.value !== 'string') this.fail(msg`${quote(this.key)} must be one value, not a list or a block`);
    if (this.value === '') this.fail(msg`${quote(this.key)} has no value`);
    if (this.value.length > FILE_LIMITS.text)
      this.fail(msg`${quote(this.key)} is longer than ${FILE_LIMITS.text} characters`);
    return this.value.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp} ]+/gu, ' ').trim();
  }

  /** The name of a piece, a zone or a seat. */
  name(text = this.text()): string {
    const isName = /^\p{L}[\p{L}\p{M}\p{N} '.-]*$/u.test(text) && text.length <= FILE_LIMITS.name;
    if (!isName || text in Object.prototype) {
      this.fail(
        msg`${quote(text)} cannot be a name: use up to ${FILE_LIMITS.name} letters, digits, spaces and hyphens`,
      );
    }
    return text;
  }

  number(least: number, most: number): number {
    const text = this.text().normalize('NFKC');
    if (!/^\d+(\.\d+)?$/.test(text) || Number(text) < least || Number(text) > most) {
      this.fail(msg`${quote(this.key)} is ${quote(text)}, expected a number from ${least} to ${most}`);
    }
    return Number(text);
  }

  whole(least: number, most: number): number {
    const number = this.number(least, most);
    return Number.isInteger(number) ? number : this.fail(msg`${quote(this.key)} must be a whole number`);
  }

  flag(): boolean {
    const text = this.text().toLowerCase();
    if (!/^(true|yes|on|false|no|off)$/.test(text))
      this.fail(msg`${quote(this.key)} is ${quote(text)}, expected true or false`);
    return /^(true|yes|on)$/.test(text);
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const text = this.text();
    const choice =
      choices.find((each) => each === text) ?? choices.find((each) => each.toLowerCase() === text.toLowerCase());
    return choice ?? this.fail(msg`${quote(this.key)} cannot be ${quote(text)}${suggestion(text, choices)}`);
  }

  /** The items of a list. One value or block is a list of one. */
  items(most: number = FILE_LIMITS.patterns): readonly Entry[] {
    const items: readonly Entry[] = Array.isArray(this.value) ? this.value : [this];
    return items.length > most ? this.fail(msg`${quote(this.key)} may have at most ${most} items`) : items;
  }

  /** As `items`, but one value may also hold several, separated by commas. */
  words(most?: number): readonly Entry[] {
    const parts = this.items(most).flatMap((item) =>
      item
        .text()
        .split(/ ?[,，、] ?/)
        .map((word) => new Entry(this.key, item.line, word)),
    );
    return new Entry(this.key, this.line, parts).items(most);
  }

  /** The entries of a block whose keys the file chooses. */
  entries(most: number): readonly Entry[] {
    if (this.value === '') return [];
    if (!(this.value instanceof Map)) {
      const hint =
        typeof this.value === 'string' && /\S:\S/.test(this.value) ? msg`, with a space after each colon` : '';
      this.fail(msg`${quote(this.key)} must be a block of keys and values${hint}`);
    }
    return this.value.size > most
      ? this.fail(msg`${quote(this.key)} may have at most ${most} entries`)
      : [...this.value.values()];
  }

  /** The entries of a block that must have some keys, and may have others. */
  fields<Needed extends string, Optional extends string = never>(
    needed: readonly Needed[],
    optional: readonly Optional[] = [],
  ): Record<Needed, Entry> & Partial<Record<Optional, Entry>> {
    const known: readonly string[] = [...needed, ...optional];
    const entries = this.entries(FILE_LIMITS.games);
    for (const { key, line } of entries) {
      if (!known.includes(key))
        throw new LineError(line, msg`${quote(this.key)} has the unknown key ${quote(key)}${suggestion(key, known)}`);
    }
    const missing = needed.find((key) => !entries.some((entry) => entry.key === key));
    if (missing) this.fail(msg`${quote(this.key)} needs the key ${missing}`);
    return Object.fromEntries(entries.map((entry) => [entry.key, entry])) as Record<Needed, Entry> &
      Partial<Record<Optional, Entry>>;
  }
}
