// What pieces are called in Chinese.
import type { GameDefinition } from '../definition/game-definition.js';
import { type Catalogue, findMessage, inLanguage, type Language, translate } from './translate.js';

/** By a piece's name in its definition. A piece that players call by the character on it needs no entry. */
export const PIECE_NAMES = {
  king: ['king', '王'],
  queen: ['queen', '后'],
  rook: ['rook', '車', '车'],
  bishop: ['bishop', '象'],
  knight: ['knight', '馬', '马'],
  pawn: ['pawn', '兵'],
} as const satisfies Catalogue;

const PROMOTED = ['promoted {piece}', '升變的{piece}', '升变的{piece}'] as const;

const isChinese = (glyph: string): boolean => /\p{Script=Han}/u.test(glyph);

/** One English name can stand for different pieces, so an entry must agree with a character on the piece, if it has any. */
export function chinesePieceName(
  game: Pick<GameDefinition, 'pieces'>,
  name: string,
  language: Language,
  army = 0,
): string {
  const [, base] = /^promoted (.+)/.exec(name) ?? [];
  const { glyphs = [], simplified = glyphs } = Object.hasOwn(game.pieces, name) ? game.pieces[name] : {};
  const characters = glyphs.filter(isChinese);
  const message = findMessage(PIECE_NAMES, name);
  if (message && (characters.length === 0 || characters.some((glyph) => message[1].includes(glyph)))) {
    return inLanguage(message, language);
  }
  if (base !== undefined) return translate(PROMOTED, language, { piece: chinesePieceName(game, base, language, army) });
  const all = language === 'zh-Hans' ? simplified : glyphs;
  return [...all.slice(army), ...all].find(isChinese) ?? name;
}
