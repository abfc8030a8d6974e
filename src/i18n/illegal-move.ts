// Why a move is illegal. Each message is a clause with no full stop. `{piece}` is the piece that was to move.
import type { Catalogue } from './translate.js';

export const ILLEGAL = {
  pieceOn: ['the {name} on {at}', '{at}的{name}'],
  hidden: ['{name}', '暗子'],

  legal: ['the move is legal, and is written {moves}', '此著合法，應寫作{moves}', '此着合法，应写作{moves}'],
  offBoard: ['that is off the board', '不在棋盤上', '不在棋盘上'],
  sea: ['{at} is sea, on which no piece may stand', '{at}是海，不能停子'],
  hole: ['{at} is not part of the board', '{at}不在棋盤上', '{at}不在棋盘上'],
  emptyHand: ['no piece is in hand', '手中沒有棋子', '手中没有棋子'],
  mustDrop: [
    'the {name} in hand must be placed first: {moves}',
    '必須先放下手中的{name}：{moves}',
    '必须先放下手中的{name}：{moves}',
  ],
  occupied: ['{at} is occupied', '{at}已有棋子'],
  badDrop: ['the {name} may not be placed on {at}: try {moves}', '{name}不能放在{at}，可以放：{moves}'],
  noPiece: ['there is no piece on {at}', '{at}沒有棋子', '{at}没有棋子'],
  notYours: [
    "{it} is {owner}'s, and {seat} is to move",
    '{it}是{owner}的，現在輪到{seat}走',
    '{it}是{owner}的，现在轮到{seat}走',
  ],
  noOwner: [
    '{it} belongs to nobody, and cannot be moved',
    '{it}不屬於任何一方，不能移動',
    '{it}不属于任何一方，不能移动',
  ],
  mustMove: ['{it} may not stay where it is', '{it}不能原地不動', '{it}不能原地不动'],
  ownPiece: ['your own {name} is on {at}', '{at}上是自己的{name}'],
  faceDown: ['{it} must be turned over before it is captured', '{it}翻開後才能吃', '{it}翻开后才能吃'],
  notEnemy: ['{it} is not an enemy that may be captured now', '現在不能吃{it}', '现在不能吃{it}'],
  cannotCapture: ['the {piece} may not capture {it}', '{piece}不能吃{it}'],

  leavesPalace: ['the {piece} may not leave {zone}', '{piece}不能出九宮', '{piece}不能出九宫'],
  leavesZone: ['the {piece} may not leave {zone}', '{piece}不能離開它的範圍', '{piece}不能离开它的范围'],
  crossesRiver: ['the {piece} may not cross the river', '{piece}不能過河', '{piece}不能过河'],
  onlyAcrossRiver: [
    'the {piece} moves that way only after crossing the river',
    '{piece}過河後才能這樣走',
    '{piece}过河后才能这样走',
  ],
  onlyFrom: ['the {piece} moves that way only from {zone}', '{piece}在此處不能這樣走', '{piece}在此处不能这样走'],
  outOfReach: [
    'the {piece} may not go there: that move is {limit}',
    '{piece}不能這樣走到那裡',
    '{piece}不能这样走到那里',
  ],
  onlyAlong: [
    'the {piece} moves that way only along {lines}',
    '{piece}只能沿著畫出的線這樣走',
    '{piece}只能沿着画出的线这样走',
  ],
  tooFar: ['the {piece} goes at most {steps} steps', '{piece}最多走{steps}步'],
  immobile: ['the {piece} never moves', '{piece}不能移動', '{piece}不能移动'],
  crossesHole: ['the {piece} cannot pass {at}', '{piece}不能越過{at}', '{piece}不能越过{at}'],
  noPath: ['the {piece} has no move from {from} to {to}', '{piece}不能從{from}走到{to}', '{piece}不能从{from}走到{to}'],

  captureOnly: [
    'the {piece} moves that way only to capture',
    '{piece}只有吃子時才能這樣走',
    '{piece}只有吃子时才能这样走',
  ],
  moveOnly: ['the {piece} does not capture that way', '{piece}不能這樣吃子', '{piece}不能这样吃子'],
  blocked: ['the {piece} is blocked at {at}', '{piece}在{at}被擋住', '{piece}在{at}被挡住'],
  blockedEye: ["the {piece}'s eye is blocked at {at}", '塞象眼：{at}有子'],
  blockedLeg: ["the {piece}'s leg is blocked at {at}", '蹩馬腿：{at}有子', '蹩马腿：{at}有子'],
  badScreen: ['{it} cannot be a screen', '{it}不能作炮架'],
  noScreen: [
    'the {piece} needs a screen, and nothing stands between {from} and {to}',
    '{piece}需要炮架，但{from}和{to}之間沒有棋子',
    '{piece}需要炮架，但{from}和{to}之间没有棋子',
  ],
  manyScreens: [
    'the {piece} needs exactly one screen, but there are {count}, on {at}',
    '{piece}只能隔一子，但{at}都有子',
  ],
  justPastScreen: ['the {piece} lands just past its screen', '{piece}最多落在炮架後1步', '{piece}最多落在炮架后1步'],
  farPastScreen: [
    'the {piece} lands at most {steps} steps past its screen',
    '{piece}最多落在炮架後{steps}步',
    '{piece}最多落在炮架后{steps}步',
  ],

  facing: ['the kings would face each other', '將帥不能照面', '将帅不能照面'],
  checkFrom: [' from {pieces}', '{pieces}'],
  check: ['the {name} would be in check{by}', '不能送將，走後會被{by}將軍', '不能送将，走后会被{by}将军'],
  stillCheck: ['the {name} would still be in check{by}', '必須應將，走後仍被{by}將軍', '必须应将，走后仍被{by}将军'],
  barred: ['the rules bar it', '規則不允許', '规则不允许'],
  barredByRule: ['a rule bars it. {summary}', '規則不允許：{summary}', '规则不允许：{summary}'],
} as const satisfies Catalogue;
