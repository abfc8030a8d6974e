// The text round the board in a game: the heading, the moves, and tips for the seat to move.
import { fromOf, type Move, peekedOf, toOf } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';
import { seatLabel } from '../../diagram/text/style.js';
import { fillLines } from '../../diagram/text/wrap.js';
import { gameName } from '../../explain/game-names.js';
import { describeIdleMove, describePly, displayMove } from '../../explain/moves.js';
import { moveTypeOf } from '../../game/inspect.js';
import { PLAY } from '../../i18n/play.js';
import { formatList } from '../../i18n/translate.js';
import { formatMove } from '../../notation/coordinates.js';
import { formatLevel } from '../../session/levels.js';
import type { Session } from '../../session/session.js';
import { SETUPS } from '../../session/setups.js';
import type { PlayContext } from './context.js';
import type { GameScreen } from './game-screen.js';

export function heading(session: Session, context: PlayContext): string[] {
  const { players, variant, level } = session;
  const { position } = session.shown();
  const person = players.filter((player) => player === 'person').length > 1 ? PLAY.person : PLAY.you;
  const items = players.map((player, seat) =>
    context.translate(PLAY.seatIs, {
      seat: seatLabel(position, seat, context.style),
      player: context.translate(player === 'person' ? person : PLAY.engine),
    }),
  );
  if (players.includes('engine'))
    items.push(context.translate(PLAY.levelIs, { level: formatLevel(level, context.style.language) }));
  return fillLines([gameName(variant, context.style), ...items], context.columns, '', '   ');
}

/** Such as `12. Red C2=5 (h3e3)`, for each turn from a ply's index on. */
export function formatTurns(session: Session, first: number, context: PlayContext): string[] {
  const { position: now } = session.shown();
  const turns: string[] = [];
  let number = 0;
  for (const { position, played, ply } of session.shownPlies(first)) {
    const text = describePly(position, played, context);
    const head = `${position.moveNumber === number ? '' : `${position.moveNumber}. `}${seatLabel(now, ply.seat, context.style)}`;
    turns.push(
      ply.opensTurn || turns.length === 0
        ? `${head} ${text}`
        : formatList([turns.pop() as string, text], context.style.language),
    );
    number = position.moveNumber;
  }
  return turns;
}

/** Of these moves, the one that ends nearest the middle of the board, which is likely to be a natural one. */
function example({ layout, definition: { board } }: Variant, moves: readonly Move[]): Move {
  const offCentre = (move: Move): number => {
    const { file, rank } = layout.pointOf(toOf(move));
    return 2 * Math.abs(2 * file + 1 - board.files) + Math.abs(2 * rank + 1 - board.ranks);
  };
  return moves.reduce((best, move) => (offCentre(move) < offCentre(best) ? move : best));
}

/** How to type this game's moves, for a person's first turn. */
export function firstTips(screen: GameScreen): string[] {
  const { context } = screen;
  const { position, variant } = screen.game;
  const choices = screen.choices();
  const flips = choices.filter((move) => moveTypeOf(position, move) === 'flip');
  const steps = choices.filter((move) => fromOf(move) !== toOf(move) && moveTypeOf(position, move) === 'move');
  const move = steps.length > 0 ? formatMove(position, example(variant, steps)) : 'a1a2';
  const tips: string[] = [];
  if (choices.some((each) => moveTypeOf(position, each) === 'draw'))
    tips.push(context.translate(PLAY.tipTake, { move }));
  else if (flips.length > 0) {
    tips.push(context.translate(PLAY.tipFlip, { cell: variant.layout.cellName(toOf(example(variant, flips))), move }));
  } else if (steps.length > 0) {
    const spellings = new Set([displayMove(position, example(variant, steps), context), move]);
    return [context.translate(PLAY.tipMove, { examples: [...spellings].join(context.translate(PLAY.or)) })];
  }
  return [...tips, context.translate(PLAY.tipHelp)];
}

/** Tips on anything unusual about this ply. */
export function turnTips(screen: GameScreen): string[] {
  const { context, session } = screen;
  const { position, variant } = screen.game;
  const choices = screen.choices();
  const seat = screen.label(session.seat);
  const mayPass = choices.some((move) => moveTypeOf(position, move) === 'pass');
  const tips: string[] = [];
  if (session.movesInHand > 0) tips.push(context.translate(PLAY.tipInHand, { count: session.movesInHand }));
  if (screen.maySetUp()) tips.push(context.translate(PLAY.tipSetup, { names: context.list(SETUPS) }));
  if (choices.length > 0 && choices.every((move) => moveTypeOf(position, move) === 'drop')) {
    tips.push(context.translate(PLAY.tipDrop, { cell: variant.layout.cellName(toOf(example(variant, choices))) }));
  } else if (position.midTurn) tips.push(context.translate(mayPass ? PLAY.tipAgainOrStop : PLAY.tipAgain, { seat }));
  else if (mayPass && choices.length === 1) {
    tips.push(context.translate(describeIdleMove(position, choices[0]).prompt, { seat }));
  }
  const ownLast = session.plies.findLast((ply) => ply.seat === session.seat);
  if (ownLast && peekedOf(ownLast.outcome) !== 0 && session.seatsOf('person').length > 1) {
    tips.push(context.translate(PLAY.tipPeek, { seat }));
  }
  return tips;
}
