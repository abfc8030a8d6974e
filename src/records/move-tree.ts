// XQF and CCBridge store a game's moves as a tree in preorder: a node, its reply's subtree, then its alternative's.

import type { Point } from '../definition/board.js';
import { msg, type Text } from '../definition/phrase.js';
import { moveOfPoints } from './piece-order.js';
import { addComment, overLimit, type RawGame, type RawMove, RECORD_LIMITS } from './raw-game.js';

export interface MoveNode {
  readonly from: Point | undefined;
  readonly to: Point | undefined;
  readonly comment: string;
  readonly hasReply: boolean;
  /** Another move from the same position follows. */
  readonly hasAlternative: boolean;
}

/** The first node has no move, and holds the game's comment. `source` names the file's kind in messages. */
export function readMoveTree(raw: RawGame, nodes: Iterator<MoveNode, undefined>, source: Text): void {
  const root = nodes.next().value;
  if (!root) {
    raw.fail(0, msg`the ${source} ends before its moves`);
    return;
  }
  raw.checkText(root.comment, 0);
  addComment(raw.comments, root.comment);
  /** The moves whose next alternative is still to come. */
  const waiting: RawMove[] = [];
  let line: RawMove[] | undefined = root.hasReply ? raw.moves : undefined;
  for (let count = 0; line || waiting.length > 0; count++) {
    const node = nodes.next().value;
    if (count === RECORD_LIMITS.items) raw.fail(0, overLimit(msg`moves`, RECORD_LIMITS.items));
    // Many files with no moves set the root's reply flag anyway.
    if (!node && count > 0) raw.truncate(0, msg`the ${source} is cut short after ${count} of its moves`);
    if (!node || raw.error) return;
    const move = moveOfPoints([node.from, node.to], 'off the board', 0);
    raw.checkText(node.comment, 0);
    addComment(move.comments, node.comment);
    const replaced: RawMove | undefined = line ? undefined : waiting.pop();
    const moves: RawMove[] = line ?? [];
    moves.push(move);
    replaced?.variations.push(moves);
    if (node.hasAlternative) waiting.push(replaced ?? move);
    line = node.hasReply ? moves : undefined;
  }
}
