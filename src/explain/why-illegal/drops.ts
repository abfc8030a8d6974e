// Why a piece may not be dropped from the hand on a cell.
import { inCheck } from '../../core/attacks.js';
import { armyOf, type Cell, dropOf, homeArmy, kindOf, type Piece } from '../../core/encoding.js';
import type { Hands } from '../../core/hands.js';
import { DROPS } from '../../i18n/drops.js';
import { ILLEGAL } from '../../i18n/illegal-move.js';
import type { MoveExplainer } from './explainer.js';
import { whyBarred, whyUnsafe } from './restrictions.js';

/** `to` must be a cell of the board. */
export function whyNoDrop(explainer: MoveExplainer, hands: Hands, to: Cell, dropped: Piece | undefined): string {
  const { position } = explainer;
  const { board, seat, variant } = position;
  const own = hands.drops.filter(({ held }) => armyOf(held) === homeArmy(seat) && hands.count(position, held) > 0);
  const drop = own.find(({ piece }) => piece === dropped);
  if (own.length === 0) return explainer.say(ILLEGAL.emptyHand);
  if (!drop) {
    const held = explainer.list([...new Set(own.map((each) => explainer.pieceName(each.held)))]);
    return explainer.say(DROPS.notHeld, { held });
  }
  const { piece, cells, perFile = Number.POSITIVE_INFINITY } = drop;
  const [name, at] = [explainer.pieceName(piece), explainer.cellName(to)];
  if (board[to] !== 0) return explainer.say(ILLEGAL.occupied, { at });
  if (!cells.includes(to)) return explainer.say(DROPS.outside, { name, at });
  const { file } = variant.layout.pointOf(to);
  const onFile = variant.layout.cells.filter(
    (cell) => board[cell] === piece && variant.layout.pointOf(cell).file === file,
  );
  if (onFile.length >= perFile) {
    return explainer.say(DROPS.doubled, {
      name,
      pieces: explainer.list(onFile.map((cell) => explainer.pieceOn(cell))),
    });
  }
  const move = dropOf(kindOf(piece), to);
  position.attempt(move);
  const isBarredCheck = !hands.mayCheck && inCheck(position, 1 - seat);
  position.unmake();
  return whyUnsafe(explainer, move) ?? (isBarredCheck ? explainer.say(DROPS.checks) : whyBarred(explainer, move));
}
