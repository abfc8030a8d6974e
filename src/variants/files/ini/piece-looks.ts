// What the pieces of an ini game are called, and the characters on them.
import type { Definition } from '../../../core/mechanic.js';
import type { PieceDefinition } from '../../../definition/game-definition.js';
import { PIECE_TYPES } from './piece-types.js';
import type { Settings } from './settings.js';

/** A piece's name, and its character in traditional and simplified Chinese. */
export type Look = readonly [name: string, glyph?: string, simplified?: string];

/** By letter: the pieces that are not called by their type. */
export type Looks = Readonly<Record<string, string | Look>>;

/** In a game that descends from xiangqi or janggi, the types that are its pieces. */
const EASTERN_NAMES: Readonly<Record<string, string>> = {
  king: 'king',
  rook: 'chariot',
  fers: 'advisor',
  wazir: 'advisor',
  horse: 'horse',
  elephant: 'elephant',
  janggiElephant: 'elephant',
  cannon: 'cannon',
  janggiCannon: 'cannon',
  soldier: 'soldier',
};

/** The same for a game whose pawns are shogi's. */
const SHOGI_LOOKS: Readonly<Record<string, Look>> = {
  shogiPawn: ['pawn', '步'],
  shogiKnight: ['knight', '桂'],
  silver: ['silver', '銀', '银'],
  rook: ['rook', '飛', '飞'],
  bishop: ['bishop', '角'],
  bers: ['dragon king', '龍', '龙'],
  dragonHorse: ['dragon horse', '馬', '马'],
};

/** In shogi, the back of a piece tells what it was. By the type that it promotes to, and the character on its front. */
const BACKS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  gold: { 步: 'と', 香: '杏', 桂: '圭', 銀: '全', 跳: '圭' },
  commoner: { 象: '太' },
};

export class PieceLooks {
  private readonly byType = new Map<string, Look>();
  private readonly isShogi: boolean;

  /** `model` supplies the characters of the pieces that it has too. */
  constructor(
    private readonly settings: Settings,
    private readonly model: Definition,
    byLetter: Looks,
  ) {
    const types = [...PIECE_TYPES.keys()].filter((type) => settings.types.has(type));
    for (const type of types) this.byType.set(type, [PIECE_TYPES.get(type)?.name as string]);
    this.isShogi = types.includes('shogiPawn') && !types.includes('pawn');
    for (const type of types) {
      const eastern: Look | undefined = type in EASTERN_NAMES ? [EASTERN_NAMES[type]] : undefined;
      const look = model.pieces.chariot ? eastern : this.isShogi ? SHOGI_LOOKS[type] : undefined;
      if (look && types.every((other) => other === type || this.nameOf(other) !== look[0])) this.byType.set(type, look);
    }
    for (const [type, { letter }] of settings.types) {
      const own = byLetter[letter];
      if (own) this.byType.set(type, typeof own === 'string' ? [own] : own);
    }
  }

  /** The game's types, in the order of their keys. */
  get types(): string[] {
    return [...this.byType.keys()];
  }

  nameOf(type: string): string {
    return (this.byType.get(type) as Look)[0];
  }

  /** The characters of a piece of this name and type, which may have been promoted from another. */
  glyphsOf(name: string, type: string, origin?: string): Pick<PieceDefinition, 'glyphs' | 'simplified'> {
    const [, glyph, simplified] = this.byType.get(type) as Look;
    const front = origin && this.glyphsOf(this.nameOf(origin), origin).glyphs[0];
    // A piece that turns back and forth is known by its move alone.
    const back = front && !this.settings.flag('pieceDemotion') && BACKS[type]?.[front];
    if (back && this.isShogi && glyph === undefined) return { glyphs: [back] };
    if (glyph) return { glyphs: [glyph], simplified: simplified ? [simplified] : undefined };
    const letter = this.settings.types.get(origin ?? type)?.letter as string;
    const modelled = this.model.pieces[name];
    return { glyphs: modelled?.glyphs ?? [PIECE_TYPES.get(type)?.glyph ?? letter], simplified: modelled?.simplified };
  }
}
