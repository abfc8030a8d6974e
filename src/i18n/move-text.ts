// Why text names no legal move. Each message is a clause with no full stop.
import type { Catalogue } from './translate.js';

export const MOVE_TEXT = {
  gameOver: ['the game is over', '棋局已經結束', '棋局已经结束'],
  unreadable: ['it is not a move in any known notation', '看不懂這種記法', '看不懂这种记法'],
  noMatch: ['it names no legal move', '沒有這樣的合法著法', '没有这样的合法着法'],
  mustBe: ['it must be {moves}', '應寫作 {moves}', '应写作 {moves}'],
  mustBeOneOf: ['it must be one of {moves}', '應寫作以下其中之一：{moves}', '应写作以下其中之一：{moves}'],
  noOutcome: [
    'it is a reveal, and must end in the letter of the piece shown',
    '這著會翻子，須在末尾寫出所翻棋子的字母',
    '这着会翻子，须在末尾写出所翻棋子的字母',
  ],
  notInPool: [
    'the pool cannot supply {letter}, only {others}',
    '暗子中沒有{letter}，只有{others}',
    '暗子中没有{letter}，只有{others}',
  ],
  victimNotInPool: ['the pool cannot supply {letter} as the piece captured', '被吃的暗子不可能是{letter}'],
  noReveal: [
    'it reveals nothing that {letters} could name',
    '這著不翻子，{letters}是多餘的',
    '这着不翻子，{letters}是多余的',
  ],
  couldBe: ['it could be {moves}', '不止一種走法：{moves}', '不止一种走法：{moves}'],
  noRelativeNotation: ['{variant} has no WXF or Chinese notation', '這種棋請用座標記譜', '这种棋请用坐标记谱'],
  boardLimits: ['the board runs from {first} to {last}', '超出了棋盤', '超出了棋盘'],
  noSuchCell: ['the board has no {cell}', '超出了棋盤', '超出了棋盘'],
  noSuchPiece: ['{seat} has no {piece}', '{seat}沒有{piece}', '{seat}没有{piece}'],
  noneOnFile: ['{seat} has no {piece} on file {file}', '{seat}{file}路沒有{piece}', '{seat}{file}路没有{piece}'],
  noStack: ['{seat} has no such {piece}', '{seat}的{piece}不能這樣分前後', '{seat}的{piece}不能这样分前后'],
  noStackOnFile: [
    '{seat} has no such {piece} on file {file}',
    '{seat}{file}路沒有這個{piece}',
    '{seat}{file}路没有这个{piece}',
  ],
  unnamedPiece: ['{seat} has no such piece', '找不到所指的棋子'],
  unreachable: ['no {piece} can go there', '這種棋子都走不到那裡', '这种棋子都走不到那里'],
  noCastling: ['castling on that side is not allowed here', '現在不能往那一邊易位', '现在不能往那一边易位'],
  noPass: ['passing is not allowed here', '現在不能停著', '现在不能停着'],
} as const satisfies Catalogue;
