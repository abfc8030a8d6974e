// What pieces are called in Chinese.
import type { GameDefinition } from '../definition/game-definition.js';
import { inLanguage, type Language, type Message, translate } from './translate.js';

/** By a piece's name in its definition. A piece that players call by the character on it needs no entry. */
export const PIECE_NAMES: readonly Message[] = [
  ['king', '王'],
  ['queen', '后'],
  ['rook', '車', '车'],
  ['bishop', '象'],
  ['knight', '馬', '马'],
  ['pawn', '兵'],
  ['horse', '馬', '马'],
  ['chariot', '車', '车'],
  ['elephant', '相'],
  ['general', '將', '将'],
  ['face-down piece', '暗子'],
  ['lone king', '孤帥', '孤帅'],
  ['missile', '飛彈', '飞弹'],
  ['jet', '飛機', '飞机'],
  ['giant', '巨將', '巨将'],
  ['maharajah', '大君'],
  ['emperor', '漢帝', '汉帝'],
  ['envoy', '行人'],
  ['deputy', '偏將', '偏将'],
  ['vanguard', '前鋒', '前锋'],
  ['rearguard', '後軍', '后军'],
  ['zero', '零號', '零号'],
  ['carried zero', '背著零號的一號', '背着零号的一号'],
  ['one', '一號', '一号'],
  ['two', '二號', '二号'],
  ['three', '三號', '三号'],
  ['four', '四號', '四号'],
  ['five', '五號', '五号'],
  ['six', '六號', '六号'],
  ['free advisor', '自由士'],
  ['free elephant', '自由象'],
  ['half-promoted soldier', '半升變兵', '半升变兵'],
  ['ai-wok', '車馬士', '车马士'],
  ['amazon', '女皇'],
  ['archbishop', '大主教'],
  ['biskni', '象走馬吃子', '象走马吃子'],
  ['knibis', '馬走象吃子', '马走象吃子'],
  ['kniroo', '馬走車吃子', '马走车吃子'],
  ['rookni', '車走馬吃子', '车走马吃子'],
  ['captain', '隊長', '队长'],
  ['centaur', '半人馬', '半人马'],
  ['champion', '勇士'],
  ['chancellor', '首相'],
  ['commoner', '平民'],
  ['dragon bishop', '龍象', '龙象'],
  ['fox', '狐'],
  ['grasshopper', '蚱蜢'],
  ['hoplite', '重裝兵', '重装兵'],
  ['hound', '獵犬', '猎犬'],
  ['janus', '雙面神', '双面神'],
  ['lieutenant', '副官'],
  ['lion', '獅', '狮'],
  ['man', '侍從', '侍从'],
  ['marshal', '元帥', '元帅'],
  ['minister', '大臣'],
  ['nightrider', '夜騎士', '夜骑士'],
  ['sergeant', '軍士', '军士'],
  ['stone', '石子'],
  ['warlord', '統帥', '统帅'],
  ['wizard', '巫師', '巫师'],
  ['wolf', '狼'],
  ['pawn', '步兵'],
  ['shogi pawn', '步兵'],
  ['knight', '桂馬', '桂马'],
  ['lance', '香車', '香车'],
  ['shogi knight', '桂馬', '桂马'],
  ['silver', '銀將', '银将'],
  ['rook', '飛車', '飞车'],
  ['bishop', '角行'],
  ['gold', '金將', '金将'],
  ['dragon king', '龍王', '龙王'],
  ['bers', '龍王', '龙王'],
  ['dragon horse', '龍馬', '龙马'],
  ['drunk elephant', '醉象'],
  ['promoted pawn', '成步'],
  ['promoted rook', '龍王', '龙王'],
  ['promoted bishop', '龍馬', '龙马'],
  ['promoted chick', '母雞', '母鸡'],
  ['promoted lance', '成香'],
  ['promoted knight', '成桂'],
  ['promoted silver', '成銀', '成银'],
  ['promoted drunk elephant', '太子'],
  ['chick', '雛雞', '雏鸡'],
  ['giraffe', '長頸鹿', '长颈鹿'],
  ['swallow', '燕'],
  ['promoted swallow', '雁'],
  ['promoted falcon', '鵰', '雕'],
  ['falcon', '鷹', '鹰'],
  ['crane', '鶴', '鹤'],
  ['left quail', '左鶉', '左鹑'],
  ['right quail', '右鶉', '右鹑'],
  ['pheasant', '雉'],
  ['goose', '雁'],
  ['eagle', '鵰', '雕'],
  ['yari knight', '槍桂', '枪桂'],
  ['yari bishop', '槍角', '枪角'],
  ['yari rook', '槍飛', '枪飞'],
  ['yari gold', '槍金', '枪金'],
  ['yari silver', '槍銀', '枪银'],
];

const PROMOTED = ['promoted {piece}', '升級{piece}', '升级{piece}'] as const;
/** A leader that bears the name of its state, such as 楚 or 蜀, is still called this. */
const LEADER = ['leader', '將', '将'] as const;

const isChinese = (glyph: string): boolean => /\p{Script=Han}/u.test(glyph);

/** One English name can stand for different pieces, so an entry must agree with the character on the piece, if any. */
export function chinesePieceName(
  game: Pick<GameDefinition, 'pieces'>,
  name: string,
  language: Language,
  army = 0,
): string {
  const messages = PIECE_NAMES.filter(([english]) => english === name);
  const charactersOf = (piece: string): string[] => {
    const { glyphs = [], simplified = glyphs } = Object.hasOwn(game.pieces, piece) ? game.pieces[piece] : {};
    return [glyphs, simplified].map((all) => all[army] ?? all[0] ?? '');
  };
  const [hant, hans] = charactersOf(name);
  const [, base] = /^promoted (.+)/.exec(name) ?? [];
  if (base !== undefined) {
    const sides = [hant, ...charactersOf(base)].filter(isChinese);
    const own = messages.find((each) => sides.some((glyph) => each[1].includes(glyph)));
    return own
      ? inLanguage(own, language)
      : translate(PROMOTED, language, { piece: chinesePieceName(game, base, language, army) });
  }
  const agrees = (text: string): boolean => !isChinese(hant) || text.includes(hant) || text.includes(hans);
  const message = messages.find((each) => agrees(each.slice(1).join('')));
  if (message) return inLanguage(message, language);
  if (/^(king|general)$/.test(name) && !agrees('王玉帥將')) return inLanguage(LEADER, language);
  return isChinese(hant) ? (language === 'zh-Hans' ? hans : hant) : name;
}
