import { POOL } from '../core/chance.js';
import { armyOf, type Cell, fromOf, homeArmy, type Move, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import type { Phrase } from '../i18n/translate.js';
import { spellingsOf } from '../i18n/translate.js';
import { makeFen, parseFen } from '../notation/fen.js';

interface NamedOdds {
  readonly names: Phrase;
  /** The pieces that the first seat gives up, each the leftmost of its kind unless `@` names its cell. */
  readonly pieces?: readonly string[];
  /** The moves that the first seat gets before its ordinary first move. */
  readonly movesInHand?: number;
}

const times = (count: number, piece: string): string[] => new Array<string>(count).fill(piece);

/** The customary odds, the smallest first. */
const ODDS: readonly NamedOdds[] = [
  { names: ['first-move', '讓先', '让先'], movesInHand: 0 },
  { names: ['two-moves', '讓二先', '让二先'], movesInHand: 1 },
  { names: ['three-moves', '讓三先', '让三先'], movesInHand: 2 },
  { names: ['pawn', '讓兵', '让兵'], pieces: ['pawn@f2'] },
  { names: ['horse', '讓單馬', '让单马'], pieces: ['horse'] },
  { names: ['knight', '讓馬', '让马'], pieces: ['knight'] },
  { names: ['cannon', '讓單炮', '让单炮'], pieces: ['cannon'] },
  { names: ['two-horses', '讓雙馬', '让双马'], pieces: times(2, 'horse') },
  { names: ['two-cannons', '讓雙炮', '让双炮'], pieces: times(2, 'cannon') },
  {
    names: ['nine-pieces', '讓九子', '让九子'],
    pieces: [...times(5, 'soldier'), ...times(2, 'advisor'), ...times(2, 'elephant')],
  },
  { names: ['chariot', '讓單車', '让单车'], pieces: ['chariot'] },
  { names: ['rook', '讓車', '让车'], pieces: ['rook'] },
  { names: ['queen', '讓后', '让后'], pieces: ['queen'] },
  { names: ['chariot-horse-cannon', '讓車馬炮', '让车马炮'], pieces: ['chariot', 'horse', 'cannon'] },
];

export const MOST_MOVES_IN_HAND = 2;

export interface Odds {
  readonly fen: string;
  readonly movesInHand: number;
  /** The seat that the odds favour. */
  readonly receiver: 0 | 1;
}

/** Reads a list of odds, pieces or cells, such as `two-horses` or `chariot,e4`, and takes them off a position. */
export function applyOdds(variant: Variant, fen: string, text: string): Odds {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[,+、]/);
  const items = words.map((word) => oddsNamed(variant, word.trim()));
  const refusal = (cause: string): InputError => {
    const others = oddsFor(variant).map(([id]) => id);
    const advice = others.length > 0 ? `; ${variant.id} has ${others.join(', ')}` : '';
    return new InputError(`the odds ${quote(text)} cannot be given: ${cause}${advice}`);
  };
  const outcome = attempt(parseFen(variant, fen), items);
  if (typeof outcome === 'string') throw refusal(outcome);
  return { ...outcome, fen: makeFen(parseFen(variant, outcome.fen)) };
}

/** The names of the customary odds that a variant's own start allows. */
export function oddsFor(variant: Variant): Phrase[] {
  const fits = (odds: NamedOdds): boolean =>
    typeof attempt(parseFen(variant, variant.definition.start), [odds]) !== 'string';
  return ODDS.filter(fits).map(({ names }) => names);
}

/** 讓 and 單 may be left out of a Chinese name. */
const folded = (name: string): string => name.replace(/^one[- ]|[讓让單单]/g, '').replace(/\s+/g, '-');

function oddsNamed(variant: Variant, word: string): Omit<NamedOdds, 'names'> {
  const named = ODDS.filter(({ names }) => spellingsOf(names).some((name) => folded(name) === folded(word)));
  // 讓馬 is a horse in one game, and a knight in another.
  const isOwn = ({ pieces = [] }: NamedOdds): boolean =>
    pieces.every((piece) => Object.hasOwn(variant.definition.pieces, piece.split('@')[0]));
  const isCell = variant.layout.cellNamed(word) !== undefined;
  return named.find(isOwn) ?? named[0] ?? { pieces: [isCell ? `@${word}` : word] };
}

/** The odds, or why they cannot be given. */
function attempt(position: Position, items: readonly Omit<NamedOdds, 'names'>[]): Odds | string {
  const { variant } = position;
  if (variant.seats !== 2) return 'odds are for games of two seats';
  const moves = items.find(({ movesInHand }) => movesInHand !== undefined)?.movesInHand;
  if (moves !== undefined) {
    if (items.length > 1) return 'moves in hand go with no other odds';
    if (moves > 0 && !allowsMovesInHand(position)) return 'this game or position has no moves in hand';
    return { fen: makeFen(position), movesInHand: moves, receiver: 0 };
  }
  for (const piece of items.flatMap(({ pieces = [] }) => pieces)) {
    const cell = findPiece(position, piece);
    if (cell === undefined) {
      const wanted = piece.replace(/^@/, 'piece@').replace('@', ' on ');
      return `${variant.definition.seats[0].name} has no ${quote(wanted)} to give`;
    }
    position.put(cell, 0);
  }
  return { fen: makeFen(position), movesInHand: 0, receiver: 1 };
}

function findPiece({ board, variant: { layout } }: Position, wanted: string): Cell | undefined {
  const [name, place] = wanted.split('@');
  const isMeant = (cell: Cell): boolean =>
    place === undefined
      ? layout.nameOf(board[cell]) === name
      : layout.cellName(cell) === place && (name === '' || layout.nameOf(board[cell]) === name);
  return layout.cells
    .filter((cell) => armyOf(board[cell]) === homeArmy(0) && !layout.definitionOf(board[cell]).royal && isMeant(cell))
    .sort((a, b) => layout.pointOf(a).file - layout.pointOf(b).file)[0];
}

/** A move in hand is followed by a fresh position, which only a game without chance or longer turns can bear. */
export function allowsMovesInHand(position: Position): boolean {
  const { variant } = position;
  const isPlain = variant.seats === 2 && !variant.find(POOL) && !variant.traits.extraPlies;
  return isPlain && position.seat === 0 && position.listSizes[homeArmy(0)] > 0;
}

/** By custom a move in hand stays in its own half, and neither captures nor checks. The move must be legal. */
export function isQuietInHand(position: Position, move: Move): boolean {
  const { layout, definition } = position.variant;
  const to = toOf(move);
  if (to === fromOf(move) || position.board[to] !== 0) return false;
  if (2 * layout.view(homeArmy(0), to).rank >= definition.board.ranks) return false;
  position.make(move);
  const checks = position.survey.inCheck();
  position.unmake();
  return !checks;
}
