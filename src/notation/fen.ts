import { inCheck, royalCheckFlags } from '../core/attacks.js';
import { armyOf, type Cell, CheckFlag, type Piece, PieceFlag } from '../core/encoding.js';
import { HANDS } from '../core/hands.js';
import { HELD } from '../core/held.js';
import type { FenField } from '../core/mechanic.js';
import { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, pieceIn, sideTerm, type Text } from '../definition/phrase.js';
import { perVariant } from './reading.js';

export const MAX_FEN_LENGTH = 4096;
const MAX_COUNTER = 999_999;

const enum Field {
  Board,
  Seat,
  Rights,
  Square,
  Clock,
  MoveNumber,
  Count,
}

/** A mechanic's field, and where this game has it: in its usual place, or after a key such as `carrying=`. */
interface PlacedField {
  readonly field: FenField;
  readonly at: number | string;
}

/** The first rule of the definition that wants a place gets it, so a child game keeps its parent's fields. */
const fieldsOf = perVariant(({ definition, rules, mechanics }): PlacedField[] => {
  const wanted = definition.rules.flatMap((rule) => mechanics[rules.indexOf(rule)].fenField ?? []);
  const holderOf = (place: FenField['place']): FenField | undefined => wanted.find((field) => field.place === place);
  return mechanics.flatMap(({ fenField: field }, index) => {
    if (!field) return [];
    const { place } = field;
    // A field that follows an optional one would have no fixed index.
    const isPositional = holderOf(place) === field && !(typeof place === 'number' && holderOf(place - 1)?.isOptional);
    return { field, at: isPositional ? place : `${rules[index].id}=` };
  });
});
const isOwned = (variant: Variant, at: number | string): boolean => fieldsOf(variant).some((each) => each.at === at);

/** Reads a position. Throws an `InputError` that says what is wrong, and where. */
export function parseFen(variant: Variant, fen: string): Position {
  if (fen.length > MAX_FEN_LENGTH) throw new InputError(msg`FEN is longer than ${MAX_FEN_LENGTH} characters`);
  const { fields, keyed } = splitFields(variant, fen);
  const [checks] = /^\d+\+\d+$/.test(fields[Field.Clock] ?? '') ? fields.splice(Field.Clock, 1) : [];
  const [placement, hand] = splitHand(variant, fields[Field.Board]);
  const position = new Position(variant);
  readBoard(position, placement);
  readTurn(position, fields);
  readMechanicFields(position, fields, { ...keyed, hand, checks });
  for (const mechanic of variant.mechanics) mechanic.prepare?.(position);
  for (const problem of positionErrors(position)) if (problem) throw new InputError(msg`FEN is refused: ${problem}`);
  return position;
}

export function formatFen(position: Position): string {
  const { definition, mechanics } = position.variant;
  const clock = mechanics.reduce((shown, { fenField }) => fenField?.clock?.(position) ?? shown, position.clock);
  const fields = [
    writeBoard(position),
    definition.seats[position.seat].letters[0],
    '-',
    '-',
    String(clock),
    String(position.moveNumber),
  ];
  const keyed: string[] = [];
  for (const { field, at } of fieldsOf(position.variant)) {
    const text = field.write(position);
    if (text === undefined) continue;
    if (typeof at === 'number') fields[at] = text;
    else if (at === 'checks') fields[Field.Clock] = `${text} ${clock}`;
    else if (at === 'hand') fields[Field.Board] += `[${text}]`;
    else keyed.push(at + text);
  }
  return [...fields, ...keyed].join(' ');
}

function splitFields(variant: Variant, fen: string): { fields: string[]; keyed: Record<string, string> } {
  let fields: string[] = [];
  const keyed: Record<string, string> = {};
  for (const text of fen.trim().split(/\s+/)) {
    const key = fields.length > Field.Seat ? /^[a-z-]+=/.exec(text)?.[0] : undefined;
    if (key === undefined) fields.push(text);
    else if (!isOwned(variant, key))
      throw new InputError(msg`FEN has ${quote(text)}, which means nothing in ${variant.id}`);
    else if (key in keyed) throw new InputError(msg`FEN has the field ${key} twice`);
    else keyed[key] = text.slice(key.length);
  }
  if (fields[Field.Board] === '') throw new InputError(msg`FEN is empty`);
  for (const { dialect } of variant.mechanics) fields = dialect?.(fields, (at) => isOwned(variant, at)) ?? fields;
  // Some programs leave out the fields that their game has no use for, and go straight on to the counters.
  for (const at of [Field.Rights, Field.Square]) if (/^\d+(\+\d+)?$/.test(fields[at] ?? '')) fields.splice(at, 0, '-');
  return { fields, keyed };
}

/** The pieces in hand follow the board in brackets or, as some programs write them, as one more rank. */
function splitHand(variant: Variant, text: string): [placement: string, hand: string | undefined] {
  const [, placement, hand] = /^(.*?)(?:\[([^\]]*)\])?$/s.exec(text) as RegExpExecArray;
  const rows = placement.split('/');
  const hasExtraRank = rows.length === variant.definition.board.ranks + 1 && !/\d/.test(rows[rows.length - 1]);
  if (hand !== undefined || !hasExtraRank || !variant.find(HANDS)) return [placement, hand];
  return [rows.slice(0, -1).join('/'), rows[rows.length - 1]];
}

function readBoard(position: Position, placement: string): void {
  const { layout, id } = position.variant;
  const { board } = layout.game;
  // A `~` follows a piece that was promoted, which matters only where that changes back when it is captured.
  const rows = placement.replace(/[a-z]~/gi, (text) => (layout.pieceLettered(text) ? text : text[0])).split('/');
  if (rows.length !== board.ranks) {
    throw new InputError(msg`FEN board ${quote(placement)} has ${rows.length} ranks, expected ${board.ranks}`);
  }
  for (const [index, row] of rows.entries()) {
    const rank = board.ranks - 1 - index;
    const tokens = layout.tokens(row);
    const unknown = tokens.find((text) => text !== '*' && !isRun(text) && layout.pieceLettered(text) === undefined);
    if (unknown) throw new InputError(msg`FEN rank ${rank + 1} has ${quote(unknown)}, which is no piece of ${id}`);
    const files = tokens.reduce((sum, text) => sum + widthOf(text), 0);
    if (files !== board.files)
      throw new InputError(msg`FEN rank ${rank + 1} has ${files} files, expected ${board.files}`);
    let cell = layout.cellAt({ file: 0, rank });
    for (const text of tokens) for (let left = widthOf(text); left > 0; left--) readPlace(position, cell++, text);
  }
}

const isRun = (token: string): boolean => token[0] >= '1' && token[0] <= '9';
const widthOf = (token: string): number => (isRun(token) ? Number(token) : 1);

function readPlace(position: Position, cell: Cell, text: string): void {
  const { layout } = position.variant;
  const isCell = layout.game.board.terrain(layout.pointOf(cell)) === 'cell';
  if (isCell === (text === '*')) {
    const name = layout.cellName(cell);
    throw new InputError(
      isCell ? msg`FEN has * on ${name}, which is a cell` : msg`FEN must have * on ${name}, which is no cell`,
    );
  }
  const piece = layout.pieceLettered(text);
  if (piece === undefined) return;
  if (!layout.range(piece)[cell]) {
    throw new InputError(
      msg`FEN has the ${pieceIn(layout.game, layout.nameOf(piece))} (${text}) on ${layout.cellName(cell)}, where it cannot stand`,
    );
  }
  position.put(cell, piece);
}

function readTurn(position: Position, fields: readonly string[]): void {
  const { seats } = position.variant.definition;
  const letter = fields[Field.Seat] ?? seats[0].letters[0];
  const seat = seats.findIndex(({ letters }) => [...letters].includes(letter));
  if (seat < 0) {
    const expected = seats.map(({ letters }) => letters[0]);
    throw new InputError(msg`FEN side to move is ${quote(letter)}, expected ${joined(expected, ' or ')}`);
  }
  position.setTurn(seat, false);
  position.clock = readCounter(fields[Field.Clock], msg`no-progress count`);
  position.moveNumber = Math.max(1, readCounter(fields[Field.MoveNumber], msg`move number`));
}

function readCounter(text: string | undefined, name: Text): number {
  if (text === undefined || text === '-') return 0;
  if (!/^\d+$/.test(text) || Number(text) > MAX_COUNTER) {
    throw new InputError(msg`FEN ${name} is ${quote(text)}, expected a whole number up to ${MAX_COUNTER}`);
  }
  return Number(text);
}

/** Castling rights and en passant squares are ignored in a game that has no such rule. */
const IGNORED_FIELDS: Readonly<Record<number, RegExp>> = {
  [Field.Rights]: /^(-|[KQkq]+)$/,
  [Field.Square]: /^(-|([a-z]\d+)+)$/,
};

function readMechanicFields(
  position: Position,
  fields: readonly string[],
  named: Partial<Record<string, string>>,
): void {
  const { variant } = position;
  const { id } = variant;
  const { hand, checks } = named;
  if (hand && hand !== '-' && !isOwned(variant, 'hand'))
    throw new InputError(msg`FEN holds ${quote(hand)} in hand, but ${id} has no hand`);
  if (checks && !isOwned(variant, 'checks'))
    throw new InputError(msg`FEN counts checks, ${quote(checks)}, but ${id} does not`);
  for (const [at, text] of fields.entries()) {
    const isMechanics = at === Field.Rights || at === Field.Square || at >= Field.Count;
    if (isMechanics && !isOwned(variant, at) && !IGNORED_FIELDS[at]?.test(text)) {
      throw new InputError(msg`FEN field ${at + 1} is ${quote(text)}, which means nothing in ${id}`);
    }
  }
  // Last field first: the extra fields say whose ply it is, on which the standard ones depend.
  const order = ({ field: { place } }: PlacedField): number => (typeof place === 'string' ? 0 : place);
  for (const { field, at } of fieldsOf(variant).toSorted((a, b) => order(b) - order(a))) {
    if (typeof at === 'string') field.read(position, named[at], msg`field ${at}`);
    else field.read(position, fields[at], msg`field ${at + 1}`);
  }
}

function* positionErrors(position: Position): Generator<Text | undefined> {
  const { variant } = position;
  const { layout, definition } = variant;
  const hand = variant.find(HELD);
  const held = hand ? position.slots[hand.slot] : 0;
  const inHand = (piece: Piece): number => (variant.find(HANDS)?.count(position, piece) ?? 0) + Number(piece === held);
  for (const army of variant.traits.countsRoyals ? [] : layout.armies.filter((each) => variant.hasRoyal(each))) {
    const own = layout.pieces.filter((piece) => armyOf(piece) === army && variant.flags[piece] & PieceFlag.Royal);
    const royals = own.reduce((sum, piece) => sum + position.counts[piece] + inHand(piece), 0);
    if (royals !== 1) yield msg`${sideTerm(layout.armyName(army))} has ${royals} kings, expected 1`;
  }
  if (variant.seats === 2) {
    const waiting = 1 - position.seat;
    if (royalCheckFlags(position, waiting) & variant.forbidden & CheckFlag.Facing) yield msg`the kings face each other`;
    if (inCheck(position, waiting))
      yield msg`${sideTerm(definition.seats[waiting].name)} is in check but is not to move`;
  }
  for (const mechanic of variant.mechanics) yield mechanic.validate?.(position);
}

function writeBoard({ variant, board }: Position): string {
  const { layout } = variant;
  const { files, ranks, terrain } = layout.game.board;
  const rows: string[] = [];
  for (let rank = ranks - 1; rank >= 0; rank--) {
    let row = '';
    for (let file = 0; file < files; file++) {
      const piece = board[layout.cellAt({ file, rank })];
      if (piece !== 0) row += layout.letterOf(piece);
      else row += terrain({ file, rank }) === 'cell' ? '.' : '*';
    }
    rows.push(row.replace(/\.+/g, (run) => String(run.length)));
  }
  return rows.join('/');
}
