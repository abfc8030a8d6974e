// Which games XBoard can show, and how one that it has never heard of is described to it.
import type { Definition } from '../../core/mechanic.js';
import { HEADINGS } from '../../definition/board.js';
import { changesOf } from '../../definition/check.js';
import { DEFAULT_GAME } from '../../variants/catalogue.js';
import { allGames, definitionOf, furtherIds, type Selection, select } from '../../variants/registry.js';
import { betzaOf, patternsOf } from './betza.js';
import { DESCRIBED_FURTHER, KNOWN_FURTHER } from './further.js';

export const NORMAL_GAME = 'chess';
/** The games that XBoard knows itself, with its names for them. */
const KNOWN = new Map([
  [NORMAL_GAME, 'normal'],
  ...['xiangqi', 'giveaway', ...KNOWN_FURTHER].map((id) => [id, id] as const),
]);
const MAX_BOARD_SIDE = 16;

/** The places in XBoard's table of pieces, each of which has its own picture. */
const enum Slot {
  Pawn = 0,
  /** The royal piece of xiangqi. */
  General = 9,
  /** Looks like a king, but is not royal. */
  Commoner = 10,
  /** Promotes as the pawn does. */
  Lance = 18,
  King = 21,
}
const SLOTS_BY_MOVE = new Map([
  ['N', 1],
  ['nN', 1],
  ['B', 2],
  ['R', 3],
  ['RB2', 3],
  ['RB', 4],
  ['F', 5],
  ['WF', 5],
  ['nA', 6],
  ['A', 6],
  ['afsafW', 6],
  ['mRcpR', 11],
  ['pR', 11],
  ['pRpB2', 11],
]);
const SPARE_SLOTS = [14, 13, 15, 7, 8, 17, 19, 20, 12, 16, 1, 2, 3, 4, 5, 6, 11];

export const isKnown = (game: Definition): boolean => KNOWN.has(game.id);

/** Whether XBoard accepts a claim of checkmate from the winner. It sees no check where the king can be lost. */
export const checksClaims = (game: Definition): boolean =>
  isKnown(game) && (royalOf(game) !== undefined || game.stalemate === 'wins');

const handsOf = (game: Definition) => game.rules.find(({ xboard }) => xboard?.hands)?.xboard?.hands;

const startsWithKingInHand = ({ start, pieces }: Definition): boolean =>
  Object.values(pieces).some(({ royal, letter }) => royal && /\[.*\]/.exec(start.toUpperCase())?.[0].includes(letter));

const allPatterns = (game: Definition) => Object.keys(game.pieces).flatMap((piece) => patternsOf(game, piece));

/** Whether XBoard's board stays right through every move of the game. */
export function canShow(game: Definition): boolean {
  if (isKnown(game)) return true;
  const { files, ranks, terrain } = game.board;
  const points = Array.from({ length: files * ranks }, (_, i) => ({ file: i % files, rank: Math.floor(i / files) }));
  return (
    game.seats.length === 2 &&
    game.armies.length === 2 &&
    game.board.headings === HEADINGS &&
    Math.max(files, ranks) <= MAX_BOARD_SIDE &&
    points.every((point) => terrain(point) === 'cell') &&
    game.rules.every(({ xboard }) => xboard && (xboard.boards === 'any' || (files === 8 && ranks === 8))) &&
    // XBoard does not know what a promoted piece of ours becomes in the hand.
    (handsOf(game) !== 'captured' || changesOf(game, 0).length + changesOf(game, 1).length === 0) &&
    // A hand is a column beside the board, with a cell for each piece but the king.
    (!handsOf(game) || (Object.keys(game.pieces).length - 1 <= ranks && !startsWithKingInHand(game))) &&
    Object.keys(game.pieces).length <= SPARE_SLOTS.length &&
    allPatterns(game).every((pattern) => pattern.shape === 'leap' || !pattern.bounces)
  );
}

/** XBoard cuts a name short after a game that it knows, so house rules come first. */
function nameOf({ id, game, houseRules }: Selection): string {
  return KNOWN.get(id) ?? [...houseRules, game].map((each) => each.id).join('+');
}

/** XBoard plays only what is listed: every game that it can show, the default game with each house rule, and one more. */
export function listedGames(extra: string | undefined): string[] {
  const mixes = select(DEFAULT_GAME).game.houseRules.map((rule) => `${DEFAULT_GAME}+${rule}`);
  const ids = new Set([
    NORMAL_GAME,
    DEFAULT_GAME,
    ...(extra ? [extra] : []),
    ...allGames().map(({ id }) => id),
    ...mixes,
  ]);
  const shown = [...ids].map(select).filter((selection) => canShow(definitionOf(selection)));
  const further = furtherIds().filter((id) => KNOWN.has(id) || DESCRIBED_FURTHER.includes(id));
  return [...new Set([...shown.map(nameOf), ...further])];
}

/** The built-in XBoard variant whose rules of check are this game's, if there is one. */
function parentVariantOf(game: Definition): 'xiangqi' | 'giveaway' | 'fairy' | undefined {
  if (needsLance(game) || game.checkmate) return undefined;
  if (game.rules.some(({ xboard }) => xboard?.forcesCaptures)) return royalOf(game) ? undefined : 'giveaway';
  if (!royalOf(game) || game.rules.some(({ xboard }) => xboard?.boards !== '8x8')) return undefined;
  // A piece that XBoard lets go further than it may would give checks that are none.
  if (allPatterns(game).some(({ along }) => along)) return undefined;
  if (!game.facing?.forbidden) return game.stalemate === 'draws' ? 'fairy' : undefined;
  // Under its xiangqi nothing promotes, and the palaces are painted in the usual place whatever the board.
  const promotes = Object.values(game.pieces).some(({ promotion }) => promotion);
  const isUsual = game.board.files === 9 && game.board.ranks === 10;
  return isUsual && !promotes && game.stalemate === 'loses' ? 'xiangqi' : undefined;
}

/**
 * XBoard takes a pawn's quiet move to another file for en passant, and removes a piece. The one piece that promotes
 * without that is the lance of Spartan chess.
 */
const needsLance = (game: Definition): boolean =>
  Object.keys(game.pieces).some(
    (name) =>
      game.pieces[name].promotion &&
      patternsOf(game, name).some(
        ({ only, headings }) => only !== 'capture' && headings.some((each) => each % 4 !== 0),
      ),
  );

const hasLetter = (game: Definition, army: number, letter: string): boolean =>
  Object.values(game.pieces).some((piece) => piece.letter === letter && (piece.armies?.includes(army) ?? true));

const royalOf = (game: Definition): string | undefined =>
  Object.keys(game.pieces).find((name) => game.pieces[name].royal);

/** The `setup` and `piece` commands for a game that XBoard lacks. */
export function describeGame(game: Definition): string[] {
  if (isKnown(game)) return [];
  const parent = parentVariantOf(game);
  const table = new Array<string>(Slot.King + 1).fill('.');
  const lines: string[] = [];
  for (const [name, { letter, armies }] of Object.entries(game.pieces)) {
    const moves = betzaOf(patternsOf(game, name));
    const wanted = [slotOf(game, name, parent), SLOTS_BY_MOVE.get(moves), ...SPARE_SLOTS];
    if (!table.includes(letter))
      table[wanted.find((slot) => slot !== undefined && table[slot] === '.') as number] = letter;
    const isShared = Object.values(game.pieces).filter((piece) => piece.letter === letter).length > 1;
    let id = isShared ? letter : `${letter}&`;
    if (armies && !armies.includes(0)) id = letter.toLowerCase();
    if (moves !== '') lines.push(`piece ${id} ${withSpecialMoves(game, moves, table.indexOf(letter))}`);
  }
  // A side that has a letter for the king but none on the board is taken to be in check.
  const lettersOf = (army: number): string =>
    table.map((letter) => (hasLetter(game, army, letter) ? letter : '.')).join('');
  const letters = lettersOf(0) + lettersOf(1).toLowerCase();
  const { files, ranks } = game.board;
  // Under bughouse XBoard adds nothing to a hand by itself.
  const base = handsOf(game) === 'given' ? 'bughouse' : (parent ?? (needsLance(game) ? 'spartan' : 'fairy'));
  const holdings = handsOf(game) ? table.slice(0, Slot.King).filter((letter) => letter !== '.').length : 0;
  return [`setup (${letters}) ${files}x${ranks}+${holdings}_${base} ${game.start}`, ...lines];
}

/** The slot that a piece's part in the rules calls for. XBoard promotes whatever is in the pawn's. */
function slotOf(game: Definition, name: string, parent: string | undefined): Slot | undefined {
  const { royal, letter, promotion } = game.pieces[name];
  if (promotion) return needsLance(game) ? Slot.Lance : Slot.Pawn;
  // The plainest picture that is left.
  if (letter === 'P') return parent === 'xiangqi' ? Slot.Commoner : Slot.General;
  if (!royal && letter !== 'K') return undefined;
  if (parent === 'xiangqi') return royal ? Slot.General : Slot.Commoner;
  const castles = game.rules.some(({ xboard }) => xboard?.kingMoves);
  return (parent && (royal || parent === 'giveaway')) || castles ? Slot.King : Slot.Commoner;
}

function withSpecialMoves(game: Definition, moves: string, slot: Slot): string {
  if (slot !== Slot.King && slot !== Slot.Pawn) return moves;
  const hook = slot === Slot.King ? 'kingMoves' : 'pawnMoves';
  return game.rules.reduce((betza, { xboard }) => xboard?.[hook]?.(betza) ?? betza, moves);
}
