// What pieces are called in Chinese.
import type { GameDefinition } from '../definition/game-definition.js';
import { type Catalogue, findMessage, inLanguage, type Language } from './translate.js';

/** By a piece's name in its definition. A piece that players call by the character on it needs no entry. */
export const PIECE_NAMES = {
  king: ['king', '王'],
  queen: ['queen', '后'],
  rook: ['rook', '車', '车'],
  bishop: ['bishop', '象'],
  knight: ['knight', '馬', '马'],
  pawn: ['pawn', '兵'],
} as const satisfies Catalogue;

const isChinese = (glyph: string): boolean => /\p{Script=Han}/u.test(glyph);

/** One English name can stand for different pieces, so an entry must agree with the character on the piece, if any. */
export function chinesePieceName(game: GameDefinition, name: string, language: Language, army = 0): string {
  if (!Object.hasOwn(game.pieces, name)) return name;
  const { glyphs, simplified = glyphs } = game.pieces[name];
  const [traditional, glyph] = [glyphs, language === 'zh-Hans' ? simplified : glyphs].map((all) => all[army] ?? all[0]);
  const message = findMessage(PIECE_NAMES, name);
  if (message && (!isChinese(traditional) || message[1].includes(traditional))) return inLanguage(message, language);
  return isChinese(glyph) ? glyph : name;
}
