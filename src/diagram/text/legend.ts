// The lines under a board: who owns what, and what is in the game but not among the pieces drawn.
import { POOL } from '../../core/chance.js';
import { type ArmyIndex, armyOf, NOBODY, type Piece, type Seat } from '../../core/encoding.js';
import { countOf } from '../../core/endings.js';
import type { Position } from '../../core/position.js';
import { inLanguage, type Phrase } from '../../i18n/translate.js';
import { capturedPieces } from '../captured-pieces.js';
import type { Scene } from '../scene.js';
import { armyLabel, columnsOf, type Look, seatLabel } from './style.js';
import { pieceText } from './tokens.js';
import { filled } from './wrap.js';

const HEADINGS = {
  armies: ['Armies', '軍隊', '军队'],
  allies: ['Allies', '同盟'],
  points: ['Points', '分數', '分数'],
  tally: ['Pieces taken', '吃子數', '吃子数'],
  held: ['In hand', '手中'],
  balls: ['Balls', '球'],
  goals: ['Scores on', '進球點', '进球点'],
  captured: ['Captured', '被吃'],
  unseen: ['Unseen', '未翻開', '未翻开'],
} satisfies Record<string, Phrase>;

const seatsOf = (position: Position): Seat[] => [...position.variant.definition.seats.keys()];

/** Whether the army has left the game with its seat. */
const isGone = (position: Position, army: ArmyIndex): boolean =>
  position.variant.seats > 2 &&
  army !== NOBODY &&
  position.listSizes[army] === 0 &&
  !position.variant.find(POOL)?.size(position, army);

/** Each army by its first piece and its name, and its owner wherever that is not the seat of the same name. */
function armies(position: Position, look: Look): string[] {
  const { variant } = position;
  const { layout, definition } = variant;
  const ownerOf = (army: ArmyIndex): Seat =>
    seatsOf(position).findIndex((seat) => (position.commands(seat) >> army) & 1);
  const isOwn = (army: ArmyIndex): boolean =>
    definition.seats[ownerOf(army)]?.name.toLowerCase() === layout.armyName(army).toLowerCase();
  if (layout.armies.length === 2 && layout.armies.every((army) => isOwn(army) || ownerOf(army) < 0)) return [];
  return layout.armies.map((army) => {
    const own = layout.pieces.filter((each) => armyOf(each) === army);
    // A figurehead stands for an army that has no king.
    const piece =
      own.find((each) => layout.definitionOf(each).royal) ??
      own.find((each) => layout.definitionOf(each).moves.length === 0) ??
      own[0];
    const name = `${piece ? `${pieceText(variant, piece, look)} ` : ''}${armyLabel(variant, army, look)}`;
    if (isOwn(army)) return name;
    if (ownerOf(army) >= 0) {
      const owner = seatLabel(position, ownerOf(army), look);
      return name + inLanguage(look.language, [` (owned by ${owner})`, `（歸${owner}）`, `（归${owner}）`]);
    }
    const isLeft = !isGone(position, army);
    return name + inLanguage(look.language, isLeft ? [' (no owner)', '（無主）', '（无主）'] : [' (out)', '（出局）']);
  });
}

function allies(position: Position, look: Look): string[] {
  const seats = seatsOf(position).filter((seat) => position.commands(seat) !== 0);
  const spares = (seat: Seat, other: Seat): boolean => (position.prey(seat) & position.commands(other)) === 0;
  return seats.flatMap((seat) =>
    seats
      .filter((other) => other > seat && spares(seat, other) && spares(other, seat))
      .map((other) => `${seatLabel(position, seat, look)} + ${seatLabel(position, other, look)}`),
  );
}

export function drawLegend(position: Position, scene: Scene, look: Look): string[] {
  const { variant } = position;
  const { layout } = variant;
  const pool = variant.find(POOL);
  const captured = capturedPieces(position);
  const entry = (heading: Phrase, items: string[], separator = ' '): string[] =>
    filled(
      items,
      columnsOf(look),
      inLanguage(look.language, heading) + (look.language === 'en' ? ': ' : '：'),
      separator,
    );
  // Letters are counted as a FEN counts them. A character may itself be a digit.
  const times = look.letters ? '' : 'x';
  const counted = (count: (piece: Piece) => number): string[] =>
    layout.pieces
      .filter((piece) => count(piece) > 0)
      .map((piece) => pieceText(variant, piece, look) + (count(piece) > 1 ? times + count(piece) : ''));
  const counts = seatsOf(position).map((seat) => `${seatLabel(position, seat, look)} ${countOf(position, seat)}`);
  const goals = scene.goals.map((cell, seat) => `${layout.cellName(cell)} ${seatLabel(position, seat, look)}`);
  return [
    ...entry(HEADINGS.armies, armies(position, look), '   '),
    ...entry(HEADINGS.allies, allies(position, look), '   '),
    ...entry(HEADINGS.points, variant.definition.adjudication.points ? counts : [], '   '),
    ...entry(HEADINGS.tally, variant.rules.some(({ id }) => id === 'capture-tally') ? counts : [], '   '),
    ...entry(HEADINGS.held, scene.held ? [pieceText(variant, scene.held, look)] : []),
    ...entry(
      HEADINGS.balls,
      scene.balls.map((cell) => layout.cellName(cell)),
    ),
    ...entry(HEADINGS.goals, goals, '   '),
    ...entry(
      HEADINGS.captured,
      counted((piece) => (isGone(position, armyOf(piece)) ? 0 : captured[piece])),
    ),
    ...entry(
      HEADINGS.unseen,
      counted((piece) => pool?.count(position, piece) ?? 0),
    ),
  ];
}
