// Why a pseudo-legal move is illegal: it leaves the king in check, or a mechanic forbids it.
import { inCheck, royalCheckFlags } from '../../core/attacks.js';
import { CheckFlag, homeArmy, type Move, Want } from '../../core/encoding.js';
import { legalMoves } from '../../core/generate.js';
import { MoveList } from '../../core/move-list.js';
import { checkersOf } from '../../game/checkers.js';
import { ILLEGAL } from '../../i18n/illegal-move.js';
import type { MoveExplainer } from './explainer.js';

/** Why the move would leave the mover's royal piece unsafe, if it would. */
export function whyUnsafe(explainer: MoveExplainer, move: Move): string | undefined {
  const { position } = explainer;
  const message = inCheck(position, position.seat) ? ILLEGAL.stillCheck : ILLEGAL.check;
  position.attempt(move);
  try {
    const flags = royalCheckFlags(position, position.seat) & position.variant.forbidden;
    if (flags === 0) return undefined;
    if ((flags & CheckFlag.Check) === 0) return explainer.say(ILLEGAL.facing);
    const royal = position.royals[homeArmy(position.seat)];
    const pieces = explainer.list(checkersOf(position).map((cell) => explainer.pieceOn(cell)));
    const by = pieces && explainer.say(ILLEGAL.checkFrom, { pieces });
    return explainer.say(message, { name: explainer.pieceName(position.board[royal]), by });
  } finally {
    position.unmake();
  }
}

/** Which mechanic removes a safe move from the legal ones. One with no message of its own gives its summary. */
export function whyBarred(explainer: MoveExplainer, move: Move): string {
  const { position } = explainer;
  const list = new MoveList(position.variant);
  // Whether a mechanic bars one move may depend on the others, as it does when captures are compulsory.
  for (const each of [move, ...legalMoves(position)]) list.push(each);
  for (const [index, { filter, whyBarred }] of position.variant.mechanics.entries()) {
    filter?.(position, list, Want.All);
    if (list.includes(move)) continue;
    const { summary, text = summary } = position.variant.rules[index];
    return whyBarred?.(explainer) ?? explainer.say(ILLEGAL.barredByRule, { summary: explainer.translate(text) });
  }
  return explainer.say(ILLEGAL.barred);
}
