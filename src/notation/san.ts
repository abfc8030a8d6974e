// Standard algebraic notation, on any board.

import { revealedCell } from '../core/chance.js';
import {
  armyOf,
  becomesOf,
  type Cell,
  fromOf,
  isDrop,
  kindOf,
  type Move,
  Moves,
  Pieces,
  toOf,
} from '../core/encoding.js';
import { isCapture, legalMoves } from '../core/generate.js';
import type { Position } from '../core/position.js';
import { MOVE_TEXT } from '../i18n/move-text.js';
import { type Localized, localize } from '../i18n/translate.js';
import { isPass } from './cell-pairs.js';
import { type FirstRank, formatMove, type Played } from './coordinates.js';
import {
  candidateMoves,
  cellAt,
  freeTargets,
  isAllowed,
  listMoves,
  ownCells,
  perVariant,
  type Reading,
  suffixOf,
  travels,
} from './reading.js';

/** On a wider board, `x` would be a file as well as the sign of a capture. */
const MAX_FILES = 23;
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

/** A pawn or a soldier needs no letter. */
const bitOf = (letter: string): number => 1 << ((letter || 'P').charCodeAt(0) - 65);

const tablesOf = perVariant(({ layout }) => {
  /** For each piece, a bit for each letter that is read as it, and the letter that is written. */
  const read = new Int32Array(Pieces.Count);
  const written = new Array<string>(Pieces.Count).fill('');
  const promoted = new Array<boolean>(Pieces.KindMask + 1).fill(false);
  for (const piece of layout.pieces) {
    const { letter, aliases = '', sanAliases = '', spellings } = layout.definitionOf(piece);
    const name = layout.nameOf(piece);
    promoted[kindOf(piece)] = spellings?.[0].startsWith('+') ?? false;
    // Fairy-Stockfish calls a piece that is promoted as in shogi by the letter of the piece that it moves like.
    for (const each of (promoted[kindOf(piece)] && sanAliases) || letter + aliases + sanAliases)
      read[piece] |= bitOf(each);
    // Xiangqi's programs write the horse and the elephant by their initials, though a FEN has N and B.
    const initial = name[0].toUpperCase();
    if (name !== 'pawn' || letter !== 'P') written[piece] = aliases.includes(initial) ? initial : letter;
  }
  const cells = Array.from({ length: layout.places }, (_, cell) => layout.cellName(cell));
  return { read, written, promoted, cells };
});

/** `O-O` or `O-O-O` if the move is castling. */
function castlingOf({ variant, board }: Position, move: Move): string | undefined {
  if ((move & Moves.Special) === 0 || !travels(move)) return undefined;
  if (!variant.mechanics.some(({ isCastling }) => isCastling?.(move))) return undefined;
  const king = board[fromOf(move)];
  const [from, to] = [fromOf(move), toOf(move)].map((cell) => variant.layout.view(armyOf(king), cell));
  // A game without check has a king that is no royal piece, and may go by another name.
  const isKing = variant.layout.nameOf(king) === 'king' || variant.layout.definitionOf(king).letter === 'K';
  const isPlainStep = Math.abs(to.file - from.file) < 2 && board[toOf(move)] === 0;
  if (!isKing || from.rank !== to.rank || isPlainStep) return undefined;
  return to.file > from.file ? 'O-O' : 'O-O-O';
}

/** Whether SAN can express everything that the move does. */
function isExpressible(position: Position, move: Move): boolean {
  if (!travels(move) || revealedCell(position, move) >= 0) return false;
  return (move & Moves.Special) === 0 || suffixOf(position, move).length === (becomesOf(move) === 0 ? 0 : 1);
}

/** The move in SAN, with ranks from 1, if that can name it. */
export function formatSan(position: Position, { move, outcome }: Played): string | undefined {
  if (isDrop(move)) return formatMove(position, move) + checkMark(position, move);
  if (outcome !== 0 || position.variant.layout.files > MAX_FILES || !isExpressible(position, move)) return undefined;
  // A piece that is promoted as in shogi has no letter that players would know.
  const { promoted } = tablesOf(position.variant);
  if (promoted[kindOf(position.board[fromOf(move)])] || promoted[becomesOf(move)]) return undefined;
  return (castlingOf(position, move) ?? nameMove(position, move)) + checkMark(position, move);
}

function nameMove(position: Position, move: Move): string {
  const { board, variant } = position;
  const { read, written, cells } = tablesOf(variant);
  const { files } = variant.layout;
  const [from, to] = [fromOf(move), toOf(move)];
  const letter = written[board[from]];
  const others = ownCells(position, read, bitOf(letter)).filter((cell) => cell !== from);
  const { moves, size } = candidateMoves(position, others);
  let rivals = 0;
  let onFile = 0;
  let onRank = 0;
  for (let i = 0; i < size; i++) {
    const other = fromOf(moves[i]);
    if (toOf(moves[i]) !== to || !others.includes(other) || !isAllowed(position, moves[i])) continue;
    rivals++;
    if (other % files === from % files) onFile++;
    if (Math.floor(other / files) === Math.floor(from / files)) onRank++;
  }
  const captures = isCapture(position, move);
  let origin = '';
  if (onFile > 0) origin = onRank > 0 || letter === '' ? cells[from] : cells[from].slice(1);
  else if (rivals > 0 || (letter === '' && (captures || from % files !== to % files))) origin = cells[from][0];
  const promotion = becomesOf(move) === 0 ? '' : `=${variant.layout.definitionOf(becomesOf(move)).letter}`;
  return letter + origin + (captures ? 'x' : '') + cells[to] + promotion;
}

function checkMark(position: Position, move: Move): string {
  const mover = position.seat;
  position.make(move);
  let mark = '';
  if (position.seat !== mover && position.inCheck()) mark = listMoves(position).size === 0 ? '#' : '+';
  position.unmake();
  return mark;
}

const SAN = /^([A-Z]?)([a-wyz]?)(\d{0,2})[-x:]?([a-z])(\d\d?)(?:[=/]?([A-Za-z]))?(?:e\.?p\.?)?[+#]*$/;

/** `Nf3`, `exd5`, `A10e9`, `cxd8=Q`, `Ng1-f3`, `O-O`. */
export function readSan(text: string): Reading | undefined {
  if (/^[O0o]-[O0o](-[O0o])?[+#]*$/.test(text)) return readCastling(text.replace(/[0o]/g, 'O').replace(/[+#]/g, ''));
  const figurine = FIGURINES.indexOf(text[0]);
  const found = SAN.exec(figurine < 0 ? text : 'KQRBNP'[figurine % 6] + text.slice(1));
  if (!found) return undefined;
  const [, letter, fromFile, fromRank, file, rank, promotion = ''] = found;
  return new San(
    letter,
    fromFile === '' ? -1 : fromFile.charCodeAt(0) - 97,
    fromRank === '' ? -1 : Number(fromRank),
    file.charCodeAt(0) - 97,
    Number(rank),
    promotion.toUpperCase(),
  );
}

function readCastling(wanted: string): Reading {
  return {
    find: (position) => legalMoves(position).filter((move) => castlingOf(position, move) === wanted),
    aim: () => localize(MOVE_TEXT.noCastling),
  };
}

class San implements Reading {
  constructor(
    private readonly letter: string,
    private readonly fromFile: number,
    private readonly fromRank: number,
    private readonly file: number,
    private readonly rank: number,
    private readonly promotion: string,
  ) {}

  find(position: Position, firstRank: FirstRank): Move[] {
    const { variant } = position;
    const to = cellAt(variant, this.file, this.rank - firstRank);
    const pieces = this.pieces(position, firstRank);
    const { moves, size } = candidateMoves(position, pieces);
    let found: Move[] = [];
    for (let i = 0; i < size; i++) {
      const move = moves[i];
      if (toOf(move) !== to || !pieces.includes(fromOf(move))) continue;
      // Fairy-Stockfish writes a pass as the king's move to its own cell.
      if ((isExpressible(position, move) || isPass(position, move)) && isAllowed(position, move)) found.push(move);
    }
    if (found.length > 1) found = found.filter(travels);
    if (this.promotion !== '') {
      const { read } = tablesOf(variant);
      const becomes = (move: Move): number => read[(position.board[fromOf(move)] & ~Pieces.KindMask) | becomesOf(move)];
      found = found.filter((move) => becomes(move) & bitOf(this.promotion));
    } else if (found.length > 1 && found.some((move) => becomesOf(move) === 0)) {
      found = found.filter((move) => becomesOf(move) === 0);
    }
    if (found.length > 1 && this.letter === '' && this.fromFile < 0) {
      const straight = found.filter((move) => fromOf(move) % variant.layout.files === this.file);
      if (straight.length > 0) return straight;
    }
    return found;
  }

  aim(position: Position, firstRank: FirstRank): [Cell, Cell] | Localized | undefined {
    const to = cellAt(position.variant, this.file, this.rank - firstRank);
    if (to < 0) return localize(MOVE_TEXT.noSuchCell, { cell: String.fromCharCode(97 + this.file) + this.rank });
    const { layout, definition } = position.variant;
    const pieces = this.pieces(position, firstRank);
    const seat = definition.seats[position.seat].name;
    if (pieces.length === 0) return localize(MOVE_TEXT.unnamedPiece, { seat });
    const able = pieces.filter((cell) => freeTargets(position, cell).includes(to));
    const onFile = pieces.filter((cell) => this.letter === '' && cell % layout.files === this.file);
    // If several pieces could go there on an empty board, something stops each of them, and the first is explained.
    const meant = able.length > 0 ? able : [pieces, onFile].find((cells) => cells.length === 1);
    return meant
      ? [meant[0], to]
      : localize(MOVE_TEXT.unreachable, { piece: layout.nameOf(position.board[pieces[0]]) });
  }

  /** The cells of the pieces that the text may mean. */
  private pieces(position: Position, firstRank: FirstRank): Cell[] {
    const { variant, board } = position;
    const { files } = variant.layout;
    const { read, written } = tablesOf(variant);
    return ownCells(position, read, bitOf(this.letter)).filter((cell) => {
      if (this.fromRank >= 0 && Math.floor(cell / files) !== this.fromRank - firstRank) return false;
      if (this.fromFile >= 0) return cell % files === this.fromFile;
      // A chess pawn that leaves its file always says which file that was.
      return this.letter !== '' || written[board[cell]] !== '' || cell % files === this.file;
    });
  }
}
