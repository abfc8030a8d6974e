// Moves in words, on a rule page and in a game.
import type { Catalogue } from './translate.js';

/** The parts of a piece's description that have no English words of their own, and whose order differs in Chinese. */
export const ROUTE = {
  leg: ['{distance} {way}', '{way}走{distance}'],
  exactLeg: ['exactly {distance} {way}', '{way}恰好走{distance}'],
  /** The piece's name, which is often its character. */
  title: ['{name} ({letter}) {glyphs}', '{name}（{letter}）{glyphs}'],
} as const satisfies Catalogue;

/** What a ply does. These follow its text. */
export const PLY = {
  takes: ['takes {pieces}', '吃{pieces}'],
  shows: ['shows {piece}', '翻出{piece}'],
  draws: ['draws {piece}', '摸到{piece}'],
  becomes: ['promotes to {piece}', '升變為{piece}', '升变为{piece}'],
  promotes: ['promotes', '升變', '升变'],
  and: [' and ', '，'],
  piece: ['the {piece}', '{piece}'],
  anyPiece: ['a {piece}', '{piece}'],
  armysPiece: ["{army}'s {piece}", '{army}{piece}'],
  andMore: ['{piece} and {count} more', '{piece}及另外 {count} 子'],
} as const satisfies Catalogue;
