// The legend under a board: owners, allies, scores, and the pieces that are not on the board.
import { ownerOf } from '../../core/armies.js';
import { POOL } from '../../core/chance.js';
import { type ArmyIndex, armyOf, type Cell, NOBODY, type Piece, type Seat } from '../../core/encoding.js';
import { countOf } from '../../core/endings.js';
import type { Position } from '../../core/position.js';
import { LEGEND } from '../../i18n/names.js';
import { type Message, translate, type Values } from '../../i18n/translate.js';
import { capturedPieces } from '../captured-pieces.js';
import type { Scene } from '../scene.js';
import { armyLabel, columnsOf, seatLabel, type TextStyle } from './style.js';
import { formatPiece } from './tokens.js';
import { fillLines } from './wrap.js';

const seatsOf = (position: Position): Seat[] => [...position.variant.definition.seats.keys()];

/** Whether the army has been removed, because its seat is out. */
const isGone = (position: Position, army: ArmyIndex): boolean =>
  position.variant.seats > 2 &&
  army !== NOBODY &&
  position.listSizes[army] === 0 &&
  !position.variant.find(POOL)?.size(position, army);

/** Each army's name, with its owner if that is not the seat of the same name. Two armies that need no note have no list. */
export function armyOwners(position: Position, style: TextStyle): { army: ArmyIndex; isOwn: boolean; text: string }[] {
  const { variant } = position;
  const { layout, definition } = variant;
  const seatOf = (army: ArmyIndex): Seat => ownerOf(position, army);
  const isOwn = (army: ArmyIndex): boolean =>
    definition.seats[seatOf(army)]?.name.toLowerCase() === layout.armyName(army).toLowerCase();
  if (layout.armies.length === 2 && layout.armies.every((army) => isOwn(army) || seatOf(army) < 0)) return [];
  const noteOn = (army: ArmyIndex): string => {
    if (isOwn(army)) return '';
    if (seatOf(army) < 0) return translate(isGone(position, army) ? LEGEND.out : LEGEND.noOwner, style.language);
    return translate(LEGEND.ownedBy, style.language, { seat: seatLabel(position, seatOf(army), style) });
  };
  return layout.armies.map((army) => ({
    army,
    isOwn: isOwn(army),
    text: armyLabel(variant, army, style) + noteOn(army),
  }));
}

/** The armies, each after its emblem: the king, or else an immobile piece such as a flag. */
function armies(position: Position, style: TextStyle): string[] {
  const { variant } = position;
  const { layout } = variant;
  return armyOwners(position, style).map(({ army, text }) => {
    const own = layout.pieces.filter((each) => armyOf(each) === army);
    const piece =
      own.find((each) => layout.definitionOf(each).royal) ??
      own.find((each) => layout.definitionOf(each).moves.length === 0) ??
      own[0];
    return piece ? `${formatPiece(variant, piece, style)} ${text}` : text;
  });
}

function allies(position: Position, style: TextStyle): string[] {
  const seats = seatsOf(position).filter((seat) => position.ownArmies(seat) !== 0);
  const spares = (seat: Seat, other: Seat): boolean => (position.enemies(seat) & position.ownArmies(other)) === 0;
  return seats.flatMap((seat) =>
    seats
      .filter((other) => other > seat && spares(seat, other) && spares(other, seat))
      .map((other) => `${seatLabel(position, seat, style)} + ${seatLabel(position, other, style)}`),
  );
}

/** The rows of a legend that say who is allied, and what each seat has scored. A row may be empty. */
export function standings(position: Position, style: TextStyle): { heading: Message; items: string[] }[] {
  const { definition, mechanics } = position.variant;
  const counts = seatsOf(position).map((seat) => `${seatLabel(position, seat, style)} ${countOf(position, seat)}`);
  return [
    { heading: LEGEND.allies, items: allies(position, style) },
    { heading: LEGEND.points, items: definition.adjudication.points ? counts : [] },
    ...mechanics.flatMap(({ countHeading: heading }) => (heading ? { heading, items: counts } : [])),
  ];
}

export function drawLegend(position: Position, scene: Scene, style: TextStyle): string[] {
  const { variant } = position;
  const { layout } = variant;
  const pool = variant.find(POOL);
  const captured = capturedPieces(position);
  const entry = (heading: Message, items: string[], separator = ' ', values?: Values): string[] => {
    const prefix = translate(LEGEND.heading, style.language, { name: translate(heading, style.language, values) });
    return fillLines(items, columnsOf(style), prefix, separator);
  };
  // Counts follow letters directly, as in a FEN. A glyph may itself be a digit, so it needs the x.
  const times = style.letters ? '' : 'x';
  const withCount = (piece: Piece, count: number): string =>
    formatPiece(variant, piece, style) + (count > 1 ? times + count : '');
  const counted = (count: (piece: Piece) => number): string[] =>
    layout.pieces.filter((piece) => count(piece) > 0).map((piece) => withCount(piece, count(piece)));
  const marks = scene.boardMarks.flatMap(({ kind, names, cells }) => {
    const label = (cell: Cell, seat: Seat): string =>
      layout.cellName(cell) + (kind === 'item' ? '' : ` ${seatLabel(position, seat, style)}`);
    return entry(names.legend, cells.map(label), kind === 'item' ? ' ' : '   ');
  });
  const lost = counted((piece) => (isGone(position, armyOf(piece)) ? 0 : captured[piece]));
  const unseen = counted((piece) => pool?.count(position, piece) ?? 0);
  return [
    ...entry(LEGEND.armies, armies(position, style), '   '),
    ...standings(position, style).flatMap(({ heading, items }) => entry(heading, items, '   ')),
    ...entry(LEGEND.held, scene.held ? [formatPiece(variant, scene.held, style)] : []),
    ...(scene.hands ?? []).flatMap((hand, seat) =>
      entry(
        LEGEND.hand,
        hand.map(({ piece, count }) => withCount(piece, count)),
        ' ',
        { seat: seatLabel(position, seat, style) },
      ),
    ),
    ...marks,
    ...entry(LEGEND.captured, lost),
    ...entry(LEGEND.unseen, unseen),
  ];
}
