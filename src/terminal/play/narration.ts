// What is said about a game: its heading, its moves, its end, and tips for the seat to move.
import { outcomesOf } from '../../core/chance.js';
import {
  Cells,
  fromOf,
  lowestBit,
  type Move,
  type Piece,
  peekedOf,
  type Seat,
  shownOf,
  toOf,
} from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { armyLabel, type Look, seatLabel } from '../../diagram/text/style.js';
import { pieceText } from '../../diagram/text/tokens.js';
import { filled } from '../../diagram/text/wrap.js';
import { gameName } from '../../explain/game-names.js';
import { moveText, resultText } from '../../explain/moves.js';
import { GAME } from '../../i18n/play.js';
import { listed, type Phrase, worded } from '../../i18n/translate.js';
import { FALL } from '../../mechanics/elimination.js';
import { makeMove, type Played } from '../../notation/coordinates.js';
import { levelText } from '../../session/levels.js';
import type { Ending } from '../../session/saved-game.js';
import type { Session } from '../../session/session.js';
import type { Desk } from './desk.js';
import type { GameScene } from './game-scene.js';
import { isPass } from './typed-move.js';

/** Whether the seat starts with an army, rather than coming by one as the pieces are turned over. */
export function hasOwnArmy({ definition: { seats, armies } }: Variant, seat: Seat): boolean {
  return armies.some(({ name }) => name.toLowerCase() === seats[seat].name.toLowerCase());
}

/** `Red`; or `First (Black)`, once a seat without an army of its own has come by one. */
export function seatAndArmy(position: Position, seat: Seat, look: Look): string {
  const { variant } = position;
  const label = seatLabel(position, seat, look);
  if (hasOwnArmy(variant, seat) || position.commands(seat) === 0) return label;
  return worded(GAME.withArmy, look, {
    seat: label,
    army: armyLabel(variant, lowestBit(position.commands(seat)), look),
  });
}

export function heading(session: Session, desk: Desk): string[] {
  const { players, variant, level } = session;
  const { position } = session.shown();
  const person = players.filter((player) => player === 'person').length > 1 ? GAME.person : GAME.you;
  const items = players.map((player, seat) =>
    desk.words(GAME.seatIs, {
      seat: seatLabel(position, seat, desk.look),
      player: desk.words(player === 'person' ? person : GAME.engine),
    }),
  );
  if (players.includes('engine')) items.push(desk.words(GAME.levelIs, { level: levelText(level, desk.look) }));
  return filled([gameName(variant, desk.look), ...items], desk.columns, '', '   ');
}

/** Such as `12. Red C2=5 (h3e3)`, for each turn from a ply's index on. */
export function turnTexts(session: Session, first: number, desk: Desk): string[] {
  const { position: now } = session.shown();
  const turns: string[] = [];
  let number = 0;
  for (const { position, played, ply } of session.shownPlies(first)) {
    const text = plyText(position, played, desk);
    const head = `${position.moveNumber === number ? '' : `${position.moveNumber}. `}${seatLabel(now, ply.seat, desk.look)}`;
    turns.push(
      ply.opensTurn || turns.length === 0 ? `${head} ${text}` : listed([turns.pop() as string, text], desk.look),
    );
    number = position.moveNumber;
  }
  return turns;
}

function plyText(position: Position, { move, outcome }: Played, desk: Desk): string {
  if (isPass(position, move)) return desk.words(isFall(position, move) ? GAME.falls : GAME.pass);
  const { variant } = position;
  const text = isFlip(position, move) ? variant.layout.cellName(toOf(move)) : moveText(position, move, desk);
  const seen = (phrase: Phrase, piece: Piece): string =>
    piece === 0 ? '' : desk.words(phrase, { piece: pieceText(variant, piece, desk.look) });
  // Relative notation names no cell, and the board is labelled by cells.
  const cells = /[a-z]\d|@|O-O/.test(text) ? '' : ` (${makeMove(position, move)})`;
  return text + cells + seen(GAME.shows, shownOf(outcome)) + seen(GAME.captured, peekedOf(outcome));
}

/** Who resigned, or ran out of time. */
export function causeText(session: Session, cause: Ending['cause'], seat: Seat, look: Look): string {
  const values = { seat: seatLabel(session.shown().position, seat, look) };
  return worded(cause === 'time' ? GAME.outOfTime : GAME.resigns, look, values);
}

export function endText(session: Session, look: Look): string {
  const { ending } = session;
  const reason = ending?.seat === undefined ? undefined : causeText(session, ending.cause, ending.seat, look);
  return resultText(session.shown().position, session.result(), look, reason);
}

const isFall = ({ variant }: Position, move: Move): boolean => (move & (variant.find(FALL)?.tag ?? 0)) !== 0;
const isDraw = (move: Move): boolean => toOf(move) === Cells.Nowhere;
const isDrop = (move: Move): boolean => fromOf(move) === Cells.Nowhere && !isDraw(move);
const isFlip = (position: Position, move: Move): boolean =>
  fromOf(move) === toOf(move) && !isDraw(move) && outcomesOf(position, move).length > 0;

/** Of these moves, the one that ends nearest the middle of the board, which is likely to be a natural one. */
function example({ layout, definition: { board } }: Variant, moves: readonly Move[]): Move {
  const offCentre = (move: Move): number => {
    const { file, rank } = layout.pointOf(toOf(move));
    return 2 * Math.abs(2 * file + 1 - board.files) + Math.abs(2 * rank + 1 - board.ranks);
  };
  return moves.reduce((best, move) => (offCentre(move) < offCentre(best) ? move : best));
}

/** How to type this game's moves, for a person's first turn. */
export function firstTips(scene: GameScene): string[] {
  const { desk } = scene;
  const { position, variant } = scene.game;
  const choices = scene.choices();
  const flips = choices.filter((move) => isFlip(position, move));
  const steps = choices.filter((move) => fromOf(move) !== toOf(move) && !isDrop(move));
  const move = steps.length > 0 ? makeMove(position, example(variant, steps)) : 'a1a2';
  const tips: string[] = [];
  if (choices.some(isDraw)) tips.push(desk.words(GAME.tipTake, { move }));
  else if (flips.length > 0) {
    tips.push(desk.words(GAME.tipFlip, { cell: variant.layout.cellName(toOf(example(variant, flips))), move }));
  } else if (steps.length > 0) {
    const spellings = new Set([moveText(position, example(variant, steps), desk), move]);
    return [desk.words(GAME.tipMove, { examples: [...spellings].join(desk.words(GAME.or)) })];
  }
  return [...tips, desk.words(GAME.tipHelp)];
}

/** What is out of the ordinary about this ply. */
export function turnTips(scene: GameScene): string[] {
  const { desk, session } = scene;
  const { position, variant } = scene.game;
  const choices = scene.choices();
  const seat = scene.label(session.seat);
  const mayPass = choices.some((move) => isPass(position, move));
  const tips: string[] = [];
  if (session.movesInHand > 0) tips.push(desk.words(GAME.tipInHand, { count: session.movesInHand }));
  if (scene.maySetUp()) tips.push(desk.words(GAME.tipSetup, { names: scene.setupNames() }));
  if (choices.length > 0 && choices.every(isDrop)) {
    tips.push(desk.words(GAME.tipDrop, { cell: variant.layout.cellName(toOf(example(variant, choices))) }));
  } else if (position.midTurn) tips.push(desk.words(mayPass ? GAME.tipAgainOrStop : GAME.tipAgain, { seat }));
  else if (mayPass && choices.length === 1) {
    tips.push(desk.words(isFall(position, choices[0]) ? GAME.tipFall : GAME.tipStuck, { seat }));
  }
  const ownLast = session.plies.findLast((ply) => ply.seat === session.seat);
  if (ownLast && peekedOf(ownLast.outcome) !== 0 && session.seatsOf('person').length > 1) {
    tips.push(desk.words(GAME.tipPeek, { seat }));
  }
  return tips;
}
