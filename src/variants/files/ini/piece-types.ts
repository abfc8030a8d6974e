/** A type of piece that an ini file may give a letter to. */
export interface PieceType {
  readonly betza: string;
  /** Its name and characters here. */
  readonly name: string;
  readonly glyph?: string;
}

const words = (type: string): string => type.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
const typed = (type: string, betza: string, glyph?: string): [string, PieceType] => [
  type,
  { betza, name: words(type), glyph },
];

const CUSTOM_SLOTS = 25;

/** By key, in the order in which a section's keys take effect: a later type takes its letter from an earlier one. */
export const PIECE_TYPES: ReadonlyMap<string, PieceType> = new Map([
  typed('pawn', 'fmWfceF', '兵'),
  typed('knight', 'N', '馬'),
  typed('bishop', 'B', '象'),
  typed('rook', 'R', '車'),
  typed('queen', 'Q', '后'),
  typed('fers', 'F', '士'),
  typed('alfil', 'A', '相'),
  typed('fersAlfil', 'FA'),
  typed('silver', 'FfW', '銀'),
  typed('aiwok', 'RNF'),
  typed('bers', 'RF', '龍'),
  typed('archbishop', 'BN'),
  typed('chancellor', 'RN'),
  typed('amazon', 'QN'),
  typed('knibis', 'mNcB'),
  typed('biskni', 'mBcN'),
  typed('kniroo', 'mNcR'),
  typed('rookni', 'mRcN'),
  typed('shogiPawn', 'fW', '步'),
  typed('lance', 'fR', '香'),
  typed('shogiKnight', 'fN', '桂'),
  typed('gold', 'WfF', '金'),
  typed('dragonHorse', 'BW'),
  typed('clobber', 'cW'),
  typed('breakthrough', 'fmWfF'),
  typed('immobile', ''),
  typed('cannon', 'mRcpR', '炮'),
  typed('janggiCannon', 'pR', '包'),
  typed('soldier', 'fsW', '卒'),
  typed('horse', 'nN', '傌'),
  typed('elephant', 'nA', '相'),
  typed('janggiElephant', 'nZ', '象'),
  typed('banner', 'RcpRnN', '旗'),
  typed('wazir', 'W', '仕'),
  typed('commoner', 'K'),
  typed('centaur', 'KN'),
  ...Array.from({ length: CUSTOM_SLOTS }, (_, slot) => typed(`customPiece${slot + 1}`, '')),
  typed('king', 'K', '王'),
]);
