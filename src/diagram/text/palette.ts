// Colours, as indexes of the 256 that terminals share. A board paints its own ground, so it reads alike in any theme.
import { type ArmyIndex, NOBODY } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';

export interface Paint {
  readonly ink?: number;
  readonly ground?: number;
  readonly bold?: boolean;
}

const BLACK = 16;
const WHITE = 231;

export const WOOD = 223;
export const LIGHT_WOOD = 180;
export const DARK_WOOD = 137;
export const SEA = 110;
export const LINE: Paint = { ink: 94 };
export const WATER: Paint = { ink: 26 };
export const MOUNTAIN: Paint = { ink: 22, bold: true };
export const LABEL: Paint = { ink: 239 };
export const GOAL: Paint = { ink: 22, ground: 151, bold: true };
export const BALL: Paint = { ink: BLACK, ground: 214, bold: true };
export const LAST_MOVE: Paint = { ink: BLACK, ground: 220, bold: true };
export const POSSIBLE: Paint = { ink: BLACK, ground: 114, bold: true };
export const CHECK: Paint = { ink: WHITE, ground: 201, bold: true };

const FACE_DOWN: Paint = { ink: 187, ground: 58 };
const ARMIES: Readonly<Record<string, Paint>> = {
  red: { ink: WHITE, ground: 160 },
  black: { ink: WHITE, ground: 236 },
  white: { ink: BLACK, ground: WHITE },
  green: { ink: WHITE, ground: 28 },
  blue: { ink: WHITE, ground: 26 },
  yellow: { ink: BLACK, ground: 226 },
  orange: { ink: BLACK, ground: 208 },
  purple: { ink: WHITE, ground: 91 },
};

export function armyPaint({ definition }: Variant, army: ArmyIndex): Paint {
  return army === NOBODY ? FACE_DOWN : { ...ARMIES[definition.armies[army - 1].colour], bold: true };
}
