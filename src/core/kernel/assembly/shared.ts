// The core's encoding, which AssemblyScript cannot import because of the functions beside it. The property tests hold
// the kernel to the plain generator, and so these to their originals.

export const CELL_BITS = 9;
export const CELL_MASK = 511;
export const NOWHERE = 511;
export const KIND_BITS = 5;
export const KIND_MASK = 31;
export const BECOMES_SHIFT = 18;
export const BECOMES = 0x7c0000;
export const MANUAL = 0x40000000;
export const SPECIAL = 0x7f800000;

export const CHECK = 1;
export const FACING = 2;

export const LANE_SCREENED = 1;
export const LANE_FACING = 2;
export const LANE_RUN = 3;
export const LOAD_PIECE = 2;
export const LOAD_PIECES_MASK = 1023;

export const ENDS_CAPTURE = 2;
export const ENDS_MOVE_OVER_SCREEN = 4;
export const ENDS_CAPTURE_OVER_SCREEN = 8;
export const ENDS_MOVE_OVER_ENEMY = 16;

/** What stands on a cell. The board is at address 0. */
export function pieceOn(cell: i32): i32 {
  return load<u8>(cell);
}

export function targetOf(move: i32): i32 {
  return (move >> CELL_BITS) & CELL_MASK;
}
