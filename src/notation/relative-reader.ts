// WXF and Chinese notation: two symbols for which piece, a direction and a number.

import { type Cell, fromOf, type Move } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { sideName } from '../i18n/names.js';
import { chinesePieceName } from '../i18n/pieces.js';
import { type Localized, localize, translate } from '../i18n/translate.js';
import { freeTargets, isAllowed, type Reading, suffixOf } from './reading.js';
import { actionOf, type RelativeBoard, ROLE_NAMES, Role, relativeBoard, roleOfSymbol } from './relative-board.js';

/** Where a piece stands in its stack. */
const enum StackPlace {
  Any,
  Front,
  Middle,
  Rear,
  /** WXF's `P+` and `P-`, which among four or five soldiers mean the second from that end. */
  NearFront,
  NearRear,
}

interface PieceSelector {
  readonly role: Role;
  readonly file?: number;
  readonly place?: StackPlace;
  /** From 1: on its file if that is given, or else among all stacked soldiers. */
  readonly nth?: number;
}

const NUMERALS = ['123456789', '一二三四五六七八九', '壹贰叁肆伍陆柒捌玖', '壹貳參肆伍陸柒捌玖'];
const DIRECTIONS: Readonly<Record<string, number>> = {
  '+': 1,
  进: 1,
  進: 1,
  上: 1,
  '-': -1,
  退: -1,
  下: -1,
  '=': 0,
  '.': 0,
  平: 0,
};
const PLACES: Readonly<Record<string, StackPlace>> = {
  '+': StackPlace.Front,
  前: StackPlace.Front,
  '.': StackPlace.Middle,
  中: StackPlace.Middle,
  '-': StackPlace.Rear,
  后: StackPlace.Rear,
  後: StackPlace.Rear,
};

const numberOf = (symbol: string): number => Math.max(...NUMERALS.map((numerals) => numerals.indexOf(symbol))) + 1;

/** `C2=5`, `+H-3`, `27=6`, `炮二平五`, `前馬進七`; then any letters of an outcome. */
export function readRelative(text: string): Reading | undefined {
  const [, piece, direction, numeral, letters] =
    /^(..|[前中后後]..)([-+=.进進上退下平])(.)([a-z]{0,2})[+#]?$/i.exec(text) ?? [];
  const selector = piece === undefined ? undefined : readSelector(piece.toUpperCase());
  if (!selector || numberOf(numeral) === 0) return undefined;
  return new Relative(
    selector.role,
    selector.file,
    selector.place,
    selector.nth,
    DIRECTIONS[direction],
    numberOf(numeral),
    letters,
  );
}

function readSelector(symbols: string): PieceSelector | undefined {
  const [first, second, third] = symbols;
  if (third !== undefined) {
    const [role, file] = [roleOfSymbol(second), numberOf(third)];
    return role !== Role.None && file > 0 ? { role, file, place: PLACES[first] } : undefined;
  }
  const role = roleOfSymbol(first) || roleOfSymbol(second);
  const other = roleOfSymbol(first) ? second : first;
  if (role === Role.None) return readSoldiers(first, second);
  if (role === Role.Soldier && (other === '+' || other === '-')) {
    return { role, place: other === '+' ? StackPlace.NearFront : StackPlace.NearRear };
  }
  if (other in PLACES) return { role, place: PLACES[other] };
  const number = numberOf(other);
  if (roleOfSymbol(first) && number > 0) return { role, file: number };
  const nth = roleOfSymbol(first) ? 'ABCDE'.indexOf(other) + 1 : number;
  return role === Role.Soldier && nth > 0 ? { role, nth } : undefined;
}

/** The forms that leave the soldier's own symbol out. */
function readSoldiers(first: string, second: string): PieceSelector | undefined {
  const role = Role.Soldier;
  if (first === second && (first === '+' || first === '-')) return { role, place: PLACES[first] };
  if (numberOf(first) > 0 && numberOf(second) > 0) return { role, nth: numberOf(first), file: numberOf(second) };
  const [place, file] = first in PLACES ? [first, second] : [second, first];
  return place in PLACES && numberOf(file) > 0 ? { role, place: PLACES[place], file: numberOf(file) } : undefined;
}

class Relative implements Reading {
  constructor(
    private readonly role: Role,
    private readonly file = 0,
    private readonly place = StackPlace.Any,
    private readonly nth = 0,
    private readonly direction: number,
    private readonly number: number,
    private readonly letters: string,
  ) {}

  find(position: Position): Move[] {
    const board = relativeBoard(position.variant);
    if (!board.isReadable) return [];
    let found = board.movesWith(position, this.pieces(board, position), actionOf(this.direction, this.number));
    if (found.length !== 1 || !isAllowed(position, found[0])) found = found.filter((move) => isAllowed(position, move));
    return found.length > 1 ? this.disambiguate(board, position, found) : found;
  }

  shown(): string {
    return this.letters;
  }

  aim(position: Position): [Cell, Cell] | Localized | undefined {
    const board = relativeBoard(position.variant);
    if (!board.isReadable) return localize(MOVE_TEXT.noRelativeNotation, { variant: position.variant.id });
    const pieces = this.pieces(board, position);
    if (pieces.length === 0) {
      return this.whyNoPiece(position);
    }
    const free = pieces.flatMap((from) => freeTargets(position, from).map((to): [Cell, Cell] => [from, to]));
    const guessed = pieces.map((from): [Cell, Cell] => [from, this.usualTarget(board, position, from)]);
    return (
      free.find(([from, to]) => board.action(position, from, to) === actionOf(this.direction, this.number)) ??
      guessed.find(([from, to]) => to >= 0 && to !== from)
    );
  }

  private whyNoPiece({ variant, seat }: Position): Localized {
    const { role, file } = this;
    const isPlaced = this.place !== StackPlace.Any || this.nth > 0;
    const [anywhere, onFile] = isPlaced
      ? [MOVE_TEXT.noStack, MOVE_TEXT.noStackOnFile]
      : [MOVE_TEXT.noSuchPiece, MOVE_TEXT.noneOnFile];
    const { definition } = variant;
    return (language) =>
      translate(file > 0 ? onFile : anywhere, language, {
        seat: sideName(variant, definition.seats[seat].name, language),
        piece: language === 'en' ? ROLE_NAMES[role] : chinesePieceName(definition, ROLE_NAMES[role], language, seat),
        file: language === 'en' || seat !== 0 ? file : NUMERALS[1][file - 1],
      });
  }

  private disambiguate(board: RelativeBoard, position: Position, found: Move[]): Move[] {
    const plain = found.filter((move) => suffixOf(position, move) === '');
    const moves = plain.length > 0 ? plain : found;
    moves.sort((a, b) => board.rankOf(position, fromOf(b)) - board.rankOf(position, fromOf(a)));
    const isOddStack = [3, 5].includes(moves.length) && new Set(moves.map(fromOf)).size === moves.length;
    return isOddStack && this.file > 0 ? [moves[moves.length >> 1]] : moves;
  }

  /** The cells of the pieces that the text may mean. */
  private pieces(board: RelativeBoard, position: Position): Cell[] {
    if (this.file > board.files) return [];
    const cells = this.file > 0 ? board.stack(position, this.role, this.file) : board.pieces(position, this.role);
    if (this.place === StackPlace.Any && this.nth === 0) return cells;
    return cells.filter((cell) => this.isPlaced(board, position, cell));
  }

  private isPlaced(board: RelativeBoard, position: Position, cell: Cell): boolean {
    if (this.nth > 0 && this.file === 0) return board.stackedSoldiers(position)[this.nth - 1] === cell;
    const stack = board.stack(position, this.role, board.fileOf(position, cell));
    if (this.nth > 0) return stack[this.nth - 1] === cell;
    const last = stack.length - 1;
    const inward = last > 2 ? 1 : 0;
    const indexes = [-1, 0, last / 2, last, inward, last - inward];
    return last > 0 && stack[indexes[this.place]] === cell;
  }

  /** Where xiangqi's piece would land, ignoring blockers and its area. It serves to explain an illegal move. */
  private usualTarget(board: RelativeBoard, position: Position, from: Cell): Cell {
    const { role, direction, number } = this;
    const [file, rank] = [board.fileOf(position, from), board.rankOf(position, from)];
    const isStraight = role !== Role.Advisor && role !== Role.Elephant && role !== Role.Horse;
    if (isStraight && direction !== 0) return board.cellAt(position, file, rank + direction * number);
    const across = Math.abs(number - file);
    return board.cellAt(position, number, rank + direction * (role === Role.Horse ? Math.max(1, 3 - across) : across));
  }
}
