// The parts of a piece's description that have no English words of their own, and whose order differs in Chinese.
import type { Catalogue } from './translate.js';

export const ROUTE = {
  leg: ['{distance} {way}', '{way}走{distance}'],
  exactLeg: ['exactly {distance} {way}', '{way}恰好走{distance}'],
  /** The piece's name, which is often its character. */
  title: ['{name} ({letter}) {glyphs}', '{name}（{letter}）{glyphs}'],
} as const satisfies Catalogue;
