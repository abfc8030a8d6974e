// Why a move that the piece itself could make is barred: by check, or by one of the game's other rules.
import { hazardsAt, royalHazards, strikes } from '../../core/attacks.js';
import { armyOf, type Cell, fromOf, homeArmy, type Move, toOf, Want } from '../../core/encoding.js';
import { isCapture, legalMoves } from '../../core/generate.js';
import { Hazard } from '../../core/lanes.js';
import { MoveList } from '../../core/move-list.js';
import type { Position } from '../../core/position.js';
import { SIDEWAYS } from '../../definition/board.js';
import { sizeOf } from '../../diagram/scene.js';
import { makeMove } from '../../notation/coordinates.js';
import { parseFen } from '../../notation/fen.js';

import type { Speaker } from './explainer.js';

const MOST_EXAMPLES = 4;

function checkersOf(position: Position, royal: Cell): Cell[] {
  const { board, variant } = position;
  const enemies = variant.layout.cells.filter((cell) => (position.prey(position.seat) >> armyOf(board[cell])) & 1);
  const striking = enemies.filter((cell) => strikes(position, cell, royal));
  // A large piece has no paths to strike along.
  return striking.length > 0 ? striking : enemies.filter((cell) => sizeOf(variant, board[cell]) > 1).slice(0, 1);
}

/** Why the move would leave the mover's royal piece unsafe, if it would. */
export function whyUnsafe(speaker: Speaker, move: Move): string | undefined {
  const { position } = speaker;
  const wasInCheck = position.survey.inCheck();
  position.attempt(move);
  try {
    const hazards = royalHazards(position, position.seat) & position.variant.forbidden;
    if (hazards === 0) return undefined;
    if ((hazards & Hazard.Check) === 0)
      return speaker.say('the kings would face each other', '將帥不能照面', '将帅不能照面');
    const royal = position.royals[homeArmy(position.seat)];
    const name = speaker.piece(position.board[royal]);
    const by = speaker.list(checkersOf(position, royal).map((cell) => speaker.pieceOn(cell)));
    const [from, still] = [by && ` from ${by}`, wasInCheck ? '仍' : ''];
    return speaker.say(
      `the ${name} would ${wasInCheck ? 'still ' : ''}be in check${from}`,
      `${name}${still}會被${by}將軍`,
      `${name}${still}会被${by}将军`,
    );
  } finally {
    position.unmake();
  }
}

/** Some of the legal moves that pass a test, for a reason to end with. */
export function examples(position: Position, test: (move: Move) => boolean): string {
  const moves = legalMoves(position).filter(test);
  const shown = moves.slice(0, MOST_EXAMPLES).map((move) => makeMove(position, move));
  return shown.join(', ') + (moves.length > MOST_EXAMPLES ? ', ...' : '');
}

/** By the id of the rule that bars a move. Any other rule speaks through its summary. */
const BARS: Readonly<Record<string, (speaker: Speaker) => string>> = {
  'forced-capture'(speaker) {
    const moves = examples(speaker.position, (move) => isCapture(speaker.position, move));
    return speaker.say(`a capture is compulsory: ${moves}`, `有子可吃時必須吃：${moves}`, `有子可吃时必须吃：${moves}`);
  },
  'chain-capture'(speaker) {
    const moves = examples(speaker.position, () => true);
    return speaker.say(
      `the piece that has just captured must capture again, or stop: ${moves}`,
      `剛吃子的棋子只能連吃或停手：${moves}`,
      `刚吃子的棋子只能连吃或停手：${moves}`,
    );
  },
  'extra-ply'(speaker) {
    const { position } = speaker;
    const stop = examples(position, (move) => fromOf(move) === toOf(move));
    const mover = legalMoves(position).find((move) => fromOf(move) !== toOf(move));
    if (mover === undefined)
      return speaker.say(`a second ply is due, and can only be the stop ${stop}`, `第二步只能停手：${stop}`);
    const name = speaker.piece(position.board[fromOf(mover)]);
    return speaker.say(
      `a second ply is due: a ${name}'s move, or the stop ${stop}`,
      `第二步只能走${name}，或停手：${stop}`,
    );
  },
  'waiting-seat': (speaker) =>
    speaker.say(
      'the third seat waits out this check, and its pieces cannot be captured',
      '應將時第三方暫停，不能吃它的棋子',
      '应将时第三方暂停，不能吃它的棋子',
    ),
  'opening-limit': (speaker) =>
    speaker.say(
      'that piece may not go so far in the first round',
      '第一回合這個棋子不能走那麼遠',
      '第一回合这个棋子不能走那么远',
    ),
  'first-move': (speaker) =>
    speaker.say(
      'that piece has moved, and has lost its double step',
      '這個棋子已經動過，不能走兩步',
      '这个棋子已经动过，不能走两步',
    ),
  'no-checks': (speaker) => speaker.say('no move may give check', '不能將軍', '不能将军'),
  'face-off': (speaker) =>
    speaker.say(
      'the kings face each other: end the facing, or pass',
      '兩王照面：必須解除照面，或停一手',
      '两王照面：必须解除照面，或停一手',
    ),
  'only-royal-answers': (speaker) =>
    speaker.say('only a move of the king answers this check', '這次將軍只能移動將帥來應', '这次将军只能移动将帅来应'),
};

/** Which rule takes a safe move out of the list of legal ones. */
export function whyBarred(speaker: Speaker, move: Move): string | undefined {
  const { position } = speaker;
  const list = new MoveList(position.variant);
  // Whether a rule bars one move may depend on the others, as it does when captures are compulsory.
  for (const each of [move, ...legalMoves(position)]) list.push(each);
  for (const [index, rule] of position.variant.rules.entries()) {
    position.variant.mechanics[index].amend?.(position, list, Want.All);
    if (list.includes(move)) continue;
    return (
      BARS[rule.id]?.(speaker) ??
      speaker.say(`a rule bars it. ${rule.summary}`, `規則不允許：${rule.summary}`, `规则不允许：${rule.summary}`)
    );
  }
  return undefined;
}

/** Why a king may not castle towards this cell, if that is what the move looks like. */
export function whyNotCastling(speaker: Speaker, from: Cell, to: Cell): string | undefined {
  const { position } = speaker;
  const { board, variant, seat } = position;
  const { layout, tracer, definition } = variant;
  if (!definition.rules.some(({ id }) => id === 'castling') || layout.nameOf(board[from]) !== 'king') return undefined;
  if (parseFen(variant, definition.start).board[from] !== board[from]) return undefined;
  const line = SIDEWAYS.flatMap((heading) =>
    tracer.straight(from, tracer.headingFor(armyOf(board[from]), heading)),
  ).find((cells) => cells[1] === to);
  if (!line) return undefined;
  const blocker = line.slice(0, -1).find((cell) => board[cell] !== 0);
  if (blocker !== undefined) {
    const at = speaker.cell(blocker);
    return speaker.say(`castling is blocked at ${at}`, `不能易位：${at}有子`);
  }
  const isAttacked = (cell: Cell): boolean => (hazardsAt(position, cell, board[from], seat) & Hazard.Check) !== 0;
  const attacked = layout.definitionOf(board[from]).royal ? [from, line[0]].find(isAttacked) : undefined;
  if (attacked === undefined) {
    return speaker.say(
      'castling is lost: the king or that rook has moved',
      '不能易位：王或車已經動過',
      '不能易位：王或车已经动过',
    );
  }
  const at = speaker.cell(attacked);
  return speaker.say(
    `the king may not castle out of or through check, and ${at} is attacked`,
    `不能易位：${at}受到攻擊`,
    `不能易位：${at}受到攻击`,
  );
}
