// How a module declares its mechanic: an id, the parameters as a variant file gives them, and the rule made from them.
import type { Rule } from '../core/mechanic.js';
import { joined, msg, type Phrase, pieceName, type Text } from '../definition/phrase.js';
import type { Zone } from '../definition/zones.js';

/** A value in a variant file. Each method refuses a bad value with an error that names its line. */
export interface FileValue {
  readonly key: string;
  fail(cause: Text): never;
  whole(min: number, max: number): number;
  flag(): boolean;
  oneOf<T extends string>(choices: readonly T[]): T;
  items(max?: number): readonly FileValue[];
  words(): readonly FileValue[];
  entries(max: number): readonly FileValue[];
  fields(required: readonly string[], optional: readonly string[]): Partial<Record<string, FileValue>>;
}

/** Resolves the names that a variant file's game has defined. */
export interface FileScope {
  readonly armies: readonly unknown[];
  zone(value: FileValue): Zone;
  cell(value: FileValue): string;
  piece(value: FileValue): string;
  pieces(value: FileValue): readonly string[];
  byPiece<T>(value: FileValue, read: (value: FileValue) => T): Record<string, T>;
  sides(value: FileValue): readonly number[];
}

export interface Parameter<T = unknown> {
  read(value: FileValue, scope: FileScope): T;
  /** Its key in a file. The default is its name in kebab case. */
  readonly key?: string;
  readonly isOptional?: true;
}

type Block = Readonly<Record<string, Parameter>>;
type OptionalKey<P> = { [K in keyof P]: P[K] extends { isOptional: true } ? K : never }[keyof P];
type ParameterValues<P extends Block> = { readonly [K in keyof P]: ReturnType<P[K]['read']> };
/** The values of a block of parameters, as code gives them. */
export type OptionsOf<P extends Block> = Omit<ParameterValues<P>, OptionalKey<P>> & Partial<ParameterValues<P>>;

export const parameter = <T>(read: Parameter<T>['read'], key?: string): Parameter<T> => ({ read, key });
export const optional = <T>(each: Parameter<T>): Parameter<T> & { isOptional: true } => ({ ...each, isOptional: true });
export const whole = (min: number, max = 99): Parameter<number> => parameter((value) => value.whole(min, max));
export const oneOf = <T extends string>(...choices: T[]): Parameter<T> => parameter((value) => value.oneOf(choices));
export const byPiece = <T>({ read }: Parameter<T>): Parameter<Record<string, T>> =>
  parameter((value, scope) => scope.byPiece(value, (each) => read(each, scope)));
export const FLAG = parameter((value) => value.flag());
export const ZONE = parameter((value, scope) => scope.zone(value));
export const CELL = parameter((value, scope) => scope.cell(value));
export const CELLS = parameter<readonly string[]>((value, scope) => value.words().map((cell) => scope.cell(cell)));
export const PIECE = parameter((value, scope) => scope.piece(value));
export const PIECES = parameter((value, scope) => scope.pieces(value));
/** Groups of piece names. A file lists `pieces`, each of which is a group of its own. */
export const PIECE_GROUPS = parameter<readonly (readonly string[])[]>(
  (value, scope) => scope.pieces(value).map((name) => [name]),
  'pieces',
);

export function readBlock<P extends Block>(block: P, value: FileValue, scope: FileScope): OptionsOf<P> {
  const names = Object.keys(block);
  const keyOf = (name: string): string => block[name].key ?? name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const keys = (isOptional?: true): string[] =>
    names.filter((name) => block[name].isOptional === isOptional).map(keyOf);
  const fields = value.fields(keys(), keys(true));
  const read = (name: string, field = fields[keyOf(name)]): unknown => field && block[name].read(field, scope);
  return Object.fromEntries(names.map((name) => [name, read(name)])) as OptionsOf<P>;
}

export interface MechanicType {
  readonly id: string;
  /** Makes the rule from its entry in a variant file. */
  read(value: FileValue, scope: FileScope): Rule;
}

/** Returns the function that makes the mechanic's rule for a definition. */
export function defineMechanic<P extends Block = Record<never, Parameter>>(declaration: {
  readonly id: string;
  readonly parameters?: P;
  rule(options: OptionsOf<P>): Omit<Rule, 'id' | 'parameters' | 'summary' | 'text'> & { readonly summary: Text };
}): MechanicType & ((...options: object extends OptionsOf<P> ? [OptionsOf<P>?] : [OptionsOf<P>]) => Rule) {
  const { id, parameters = {} as P, rule } = declaration;
  const make = (options = {} as OptionsOf<P>): Rule => {
    const made = rule(options);
    return { id, parameters: options, ...made, summary: String(made.summary), text: made.summary };
  };
  const type: MechanicType = { id, read: (value, scope) => make(readBlock(parameters, value, scope)) };
  return Object.assign(make, type);
}

/** For a summary: "pawns". */
export const pluralOf = (piece: string): Phrase => msg`${pieceName(piece)}s`;

/** For a summary: "pawn to queen, rook to dragon". */
export function listPairs(pairs: Readonly<Record<string, string | number>>, separator: string): Phrase {
  const nameOf = (value: string | number): Phrase | number => (typeof value === 'string' ? pieceName(value) : value);
  return joined(Object.entries(pairs).map((pair) => joined(pair.map(nameOf), separator)));
}
