// What is said about a game: its heading, its moves, its end, and tips for the seat to move.
import { outcomesOf } from '../../core/chance.js';
import { Cells, fromOf, type Move, peekedOf, type Seat, shownOf, toOf } from '../../core/encoding.js';
import type { Position } from '../../core/position.js';
import type { Variant } from '../../core/variant.js';
import { makeMove } from '../../notation/coordinates.js';
import { pieceText } from '../board/tokens.js';
import { filled } from '../board/wrap.js';
import { moveText, resultText } from '../move-text.js';
import { GAME } from '../phrases/game.js';
import { gameName } from '../phrases/names.js';
import { worded } from '../phrases/phrase.js';
import { type Look, seatLabel } from '../style.js';
import type { Desk } from './desk.js';
import type { GameScene } from './game-scene.js';
import { levelText } from './levels.js';
import type { Ending } from './saved-game.js';
import type { Session } from './session.js';
import { isPass } from './typed-move.js';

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

/** Such as `12. Red C2=5 (h3e3)`, for each ply from an index on. */
export function plyTexts(session: Session, first: number, desk: Desk): string[] {
  const { position: now } = session.shown();
  const piece = (shown: number): string => pieceText(session.variant, shown, desk.look);
  let number = 0;
  return Array.from(session.shownPlies(first), ({ position, played: { move, outcome }, ply }) => {
    const passes = isPass(position, move);
    const [text, cells] = [moveText(position, move, desk), makeMove(position, move)];
    const words = [
      position.moveNumber !== number && `${position.moveNumber}.`,
      seatLabel(now, ply.seat, desk.look),
      passes ? desk.words(GAME.pass) : text,
      // Relative notation names no cell, and the board is labelled by cells.
      !passes && !/[a-z]\d|@|O-O/.test(text) && `(${cells})`,
      shownOf(outcome) !== 0 && desk.words(GAME.shows, { piece: piece(shownOf(outcome)) }),
      peekedOf(outcome) !== 0 && desk.words(GAME.captured, { piece: piece(peekedOf(outcome)) }),
    ];
    number = position.moveNumber;
    return words.filter(Boolean).join(' ');
  });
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
  else if (mayPass && choices.length === 1) tips.push(desk.words(GAME.tipStuck, { seat }));
  const ownLast = session.plies.findLast((ply) => ply.seat === session.seat);
  if (ownLast && peekedOf(ownLast.outcome) !== 0 && session.seatsOf('person').length > 1) {
    tips.push(desk.words(GAME.tipPeek, { seat }));
  }
  return tips;
}
