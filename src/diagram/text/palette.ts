// Colours, as indexes into the 256-colour palette. A board sets its own background, so it looks the same in any theme.
import { type ArmyIndex, NOBODY } from '../../core/encoding.js';
import type { Variant } from '../../core/variant.js';

export interface Paint {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
}

const BLACK = 16;
const WHITE = 231;

export const WOOD = 223;
export const LIGHT_WOOD = 180;
export const DARK_WOOD = 137;
export const SEA = 110;
export const LINE: Paint = { fg: 94 };
export const WATER: Paint = { fg: 26 };
export const MOUNTAIN: Paint = { fg: 22, bold: true };
export const LABEL: Paint = { fg: 239 };
export const LAST_MOVE: Paint = { fg: BLACK, bg: 220, bold: true };
export const POSSIBLE: Paint = { fg: BLACK, bg: 114, bold: true };
export const IN_CHECK: Paint = { fg: WHITE, bg: 201, bold: true };

const FACE_DOWN: Paint = { fg: 187, bg: 58 };
const ARMIES: Readonly<Record<string, Paint>> = {
  red: { fg: WHITE, bg: 160 },
  black: { fg: WHITE, bg: 236 },
  white: { fg: BLACK, bg: WHITE },
  green: { fg: WHITE, bg: 28 },
  blue: { fg: WHITE, bg: 26 },
  yellow: { fg: BLACK, bg: 226 },
  orange: { fg: BLACK, bg: 208 },
  purple: { fg: WHITE, bg: 91 },
};

export function armyPaint({ definition }: Variant, army: ArmyIndex): Paint {
  return army === NOBODY ? FACE_DOWN : { ...ARMIES[definition.armies[army - 1].colour], bold: true };
}
