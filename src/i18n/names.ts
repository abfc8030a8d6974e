// Names that are both shown and typed, and the labels round a board.

import { printable } from '../definition/errors.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { type Catalogue, findMessage, type Language, translate } from './translate.js';

/** By the lower-case name of a seat or an army. */
const SIDE_NAMES = {
  red: ['Red', '紅方', '红方'],
  black: ['Black', '黑方'],
  white: ['White', '白方'],
  yellow: ['Yellow', '黃方', '黄方'],
  blue: ['Blue', '藍方', '蓝方'],
  green: ['Green', '綠方', '绿方'],
  first: ['First', '先手'],
  second: ['Second', '後手', '后手'],
  third: ['Third', '第三家'],
  kings: ['Kings', '將兵', '将兵'],
  south: ['South', '南方'],
  east: ['East', '東方', '东方'],
  north: ['North', '北方'],
  west: ['West', '西方'],
  cho: ['Cho', '楚'],
  chu: ['Chu', '楚'],
  han: ['Han', '漢', '汉'],
  shu: ['Shu', '蜀'],
  wu: ['Wu', '吳', '吴'],
  wei: ['Wei', '魏'],
  qin: ['Qin', '秦'],
  qi: ['Qi', '齊', '齐'],
  zhao: ['Zhao', '趙', '赵'],
  yan: ['Yan', '燕'],
  warringHan: ['Han', '韓', '韩'],
} as const satisfies Catalogue;

/** The translated name of a seat or an army. An unknown name, from a user's game, is left as it is. */
export function sideName(
  variant: { definition: Pick<GameDefinition, 'pieces'> },
  name: string,
  language: Language,
): string {
  const id = name.toLowerCase();
  // Two states are spelt Han in English. The glyphs of the game's pieces tell which this is.
  const isWarring =
    id === 'han' && Object.values(variant.definition.pieces).some(({ glyphs }) => glyphs.includes('韓'));
  const message = isWarring ? SIDE_NAMES.warringHan : findMessage(SIDE_NAMES, id);
  return message ? translate(message, language) : printable(name);
}

/** What may be typed for seats, besides their names and numbers. */
export const SIDE_WORDS = {
  all: ['all', 'both', '全部', '雙方', '双方'],
  none: ['none', '觀戰', '观战', '旁觀', '旁观'],
  random: ['random', '隨機', '随机', '猜先'],
  inTurn: [
    ['first', '先', '先手', '先走', '先行'],
    ['second', '後', '后', '後手', '后手', '後走', '后走', '後行', '后行'],
    ['third'],
    ['fourth'],
    ['fifth'],
    ['sixth'],
    ['seventh'],
  ],
};

export const LEVEL_NAMES = {
  beginner: ['beginner', '入門', '入门'],
  easy: ['easy', '初級', '初级'],
  medium: ['medium', '中級', '中级'],
  hard: ['hard', '高級', '高级'],
  full: ['full', '全力'],
} as const satisfies Catalogue;

export const ODDS_NAMES = {
  'first-move': ['first-move', '讓先', '让先'],
  'two-moves': ['two-moves', '讓二先', '让二先'],
  'three-moves': ['three-moves', '讓三先', '让三先'],
  pawn: ['pawn', '讓兵', '让兵'],
  horse: ['horse', '讓單馬', '让单马'],
  knight: ['knight', '讓馬', '让马'],
  cannon: ['cannon', '讓單炮', '让单炮'],
  'two-horses': ['two-horses', '讓雙馬', '让双马'],
  'two-cannons': ['two-cannons', '讓雙炮', '让双炮'],
  'nine-pieces': ['nine-pieces', '讓九子', '让九子'],
  chariot: ['chariot', '讓單車', '让单车'],
  rook: ['rook', '讓車', '让车'],
  queen: ['queen', '讓后', '让后'],
  'chariot-horse-cannon': ['chariot-horse-cannon', '讓車馬炮', '让车马炮'],
} as const satisfies Catalogue;

export const SETUP_NAMES = {
  inner: ['inner', '馬象象馬', '马象象马'],
  outer: ['outer', '象馬馬象', '象马马象'],
  left: ['left', '象馬象馬', '象马象马'],
  right: ['right', '馬象馬象', '马象马象'],
} as const satisfies Catalogue;

export const LEGEND = {
  armies: ['Armies', '軍隊', '军队'],
  allies: ['Allies', '同盟'],
  points: ['Points', '分數', '分数'],
  held: ['In hand', '手中'],
  hand: ["{seat}'s hand", '{seat}持子'],
  captured: ['Captured', '被吃'],
  unseen: ['Unseen', '未翻開', '未翻开'],
  heading: ['{name}: ', '{name}：'],
  ownedBy: [' (owned by {seat})', '（歸{seat}）', '（归{seat}）'],
  noOwner: [' (no owner)', '（無主）', '（无主）'],
  out: [' (out)', '（出局）'],
  files: ['files', '字母'],
  ranks: ['ranks', '數字', '数字'],
} as const satisfies Catalogue;
