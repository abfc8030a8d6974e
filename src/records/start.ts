import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { makeFen, parseFen } from '../notation/fen.js';
import { perVariant } from '../notation/reading.js';

interface Start {
  readonly given: string;
  /** The same position, as `makeFen` writes it. */
  readonly fen: string;
  readonly position: Position;
}

/** Setting a position up costs more than reading a game, so the latest is kept. */
const spare = new WeakMap<Variant, Start>();

/** Lends out a position, which may be left with moves made on it. The FEN that goes with it is in its usual form. */
export function withStart<T>(variant: Variant, given: string, use: (position: Position, fen: string) => T): T {
  let start = spare.get(variant);
  if (!start || (start.given !== given && start.fen !== given)) {
    const position = parseFen(variant, given);
    start = { given, fen: makeFen(position), position };
  }
  spare.delete(variant);
  try {
    return use(start.position, start.fen);
  } finally {
    while (start.position.ply > 0) start.position.unmake();
    spare.set(variant, start);
  }
}

/** The FEN of a game's own start, in its usual form. */
export const usualStart = perVariant((variant) => withStart(variant, variant.definition.start, (_, fen) => fen));
