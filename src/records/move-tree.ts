// XQF and CCBridge store a game's moves as a tree in preorder: a node, its reply's subtree, then its alternative's.
import type { Point } from '../definition/board.js';
import { addComment, type Draft, type DraftMove, draftMove, overLimit, RECORD_LIMITS } from './draft.js';
import { pointsMove } from './piece-order.js';

export interface MoveNode {
  readonly from: Point | undefined;
  readonly to: Point | undefined;
  readonly comment: string;
  readonly hasReply: boolean;
  /** Another move from the same position follows. */
  readonly hasAlternative: boolean;
}

/** The first node has no move, and holds the game's comment. `source` names the file's kind in messages. */
export function readMoveTree(draft: Draft, nodes: Iterator<MoveNode, undefined>, source: string): void {
  const root = nodes.next().value;
  if (!root) {
    draft.refuse(0, `the ${source} ends before its moves`);
    return;
  }
  draft.checkText(root.comment, 0);
  addComment(draft.comments, root.comment);
  /** The moves whose next alternative is still to come. */
  const waiting: DraftMove[] = [];
  let line: DraftMove[] | undefined = root.hasReply ? draft.moves : undefined;
  for (let count = 0; line || waiting.length > 0; count++) {
    const node = nodes.next().value;
    if (count === RECORD_LIMITS.items) draft.refuse(0, overLimit('moves', RECORD_LIMITS.items));
    // Many files with no move promise one all the same.
    if (!node && count > 0) draft.truncate(0, `the ${source} is cut short after ${count} of its moves`);
    if (!node || draft.fault) return;
    const move = draftMove(node.from && node.to ? pointsMove(node.from, node.to) : '(off the board)', 0);
    draft.checkText(node.comment, 0);
    addComment(move.comments, node.comment);
    const replaced: DraftMove | undefined = line ? undefined : waiting.pop();
    const moves: DraftMove[] = line ?? [];
    moves.push(move);
    replaced?.variations.push(moves);
    if (node.hasAlternative) waiting.push(replaced ?? move);
    line = node.hasReply ? moves : undefined;
  }
}
