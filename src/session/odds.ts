import { POOL } from '../core/chance.js';
import { armyOf, type Cell, fromOf, homeArmy, type Move, toOf } from '../core/encoding.js';
import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { InputError, quote } from '../definition/errors.js';
import { joined, msg, Phrase, sideTerm, type Text } from '../definition/phrase.js';
import { ODDS_NAMES } from '../i18n/names.js';
import { type Message, phraseOf } from '../i18n/translate.js';
import { formatFen, parseFen } from '../notation/fen.js';

interface NamedOdds {
  readonly names: Message;
  /** The pieces that the first seat gives up, each the leftmost of its kind unless `@` names its cell. */
  readonly pieces?: readonly string[];
  /** How many free moves the first seat gets before its ordinary first move. */
  readonly movesInHand?: number;
}

const times = (count: number, piece: string): string[] => new Array<string>(count).fill(piece);

/** The customary odds, the smallest first. */
const ODDS: readonly NamedOdds[] = [
  { names: ODDS_NAMES['first-move'], movesInHand: 0 },
  { names: ODDS_NAMES['two-moves'], movesInHand: 1 },
  { names: ODDS_NAMES['three-moves'], movesInHand: 2 },
  { names: ODDS_NAMES.pawn, pieces: ['pawn@f2'] },
  { names: ODDS_NAMES.horse, pieces: ['horse'] },
  { names: ODDS_NAMES.knight, pieces: ['knight'] },
  { names: ODDS_NAMES.cannon, pieces: ['cannon'] },
  { names: ODDS_NAMES['two-horses'], pieces: times(2, 'horse') },
  { names: ODDS_NAMES['two-cannons'], pieces: times(2, 'cannon') },
  {
    names: ODDS_NAMES['nine-pieces'],
    pieces: [...times(5, 'soldier'), ...times(2, 'advisor'), ...times(2, 'elephant')],
  },
  { names: ODDS_NAMES.chariot, pieces: ['chariot'] },
  { names: ODDS_NAMES.rook, pieces: ['rook'] },
  { names: ODDS_NAMES.queen, pieces: ['queen'] },
  { names: ODDS_NAMES['chariot-horse-cannon'], pieces: ['chariot', 'horse', 'cannon'] },
];

export const MAX_MOVES_IN_HAND = 2;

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
  const refusal = (cause: Text): InputError => {
    const others = oddsFor(variant).map((names) => phraseOf(names));
    const advice = others.length > 0 ? msg`; ${variant.id} has ${joined(others)}` : '';
    return new InputError(msg`the odds ${quote(text)} cannot be given: ${cause}${advice}`);
  };
  const outcome = attempt(parseFen(variant, fen), items);
  if (outcome instanceof Phrase) throw refusal(outcome);
  return { ...outcome, fen: formatFen(parseFen(variant, outcome.fen)) };
}

/** The names of the customary odds that a variant's own start allows. */
export function oddsFor(variant: Variant): Message[] {
  const fits = (odds: NamedOdds): boolean =>
    !(attempt(parseFen(variant, variant.definition.start), [odds]) instanceof Phrase);
  return ODDS.filter(fits).map(({ names }) => names);
}

/** 讓 and 單 may be left out of a Chinese name, and it has several ways to write a number. */
const folded = (name: string): string =>
  name
    .replace(/^one[- ]|[讓让饒饶單单一個个]/g, '')
    .replace(/[兩两雙双]|2(?=\p{Script=Han})/gu, '二')
    .replace(/3(?=先)/, '三')
    .replace(/\s+/g, '-');

function oddsNamed(variant: Variant, word: string): Omit<NamedOdds, 'names'> {
  const named = ODDS.filter(({ names }) => names.some((name) => name && folded(name) === folded(word)));
  // 讓馬 is a horse in one game, and a knight in another.
  const isOwn = ({ pieces = [] }: NamedOdds): boolean =>
    pieces.every((piece) => Object.hasOwn(variant.definition.pieces, piece.split('@')[0]));
  const isCell = variant.layout.cellNamed(word) !== undefined;
  return named.find(isOwn) ?? named[0] ?? { pieces: [isCell ? `@${word}` : word] };
}

/** The odds, or else the reason why they cannot be given. */
function attempt(position: Position, items: readonly Omit<NamedOdds, 'names'>[]): Odds | Phrase {
  const { variant } = position;
  if (variant.seats !== 2) return msg`odds are for games of two seats`;
  const moves = items.find(({ movesInHand }) => movesInHand !== undefined)?.movesInHand;
  if (moves !== undefined) {
    if (items.length > 1) return msg`moves in hand go with no other odds`;
    if (moves > 0 && !allowsMovesInHand(position)) return msg`this game or position has no moves in hand`;
    return { fen: formatFen(position), movesInHand: moves, receiver: 0 };
  }
  for (const piece of items.flatMap(({ pieces = [] }) => pieces)) {
    const cell = findPiece(position, piece);
    if (cell === undefined) {
      const wanted = piece.replace(/^@/, 'piece@').replace('@', ' on ');
      return msg`${sideTerm(variant.definition.seats[0].name)} has no ${quote(wanted)} to give`;
    }
    position.put(cell, 0);
  }
  return { fen: formatFen(position), movesInHand: 0, receiver: 1 };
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

/** The game restarts from a FEN after each move in hand, so it must have no chance and no turns of several plies. */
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
  const checks = position.inCheck();
  position.unmake();
  return !checks;
}
