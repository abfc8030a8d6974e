import type { Position } from '../core/position.js';
import type { Variant } from '../core/variant.js';
import { formatFen, parseFen } from '../notation/fen.js';
import { perVariant } from '../notation/reading.js';

interface CachedStart {
  readonly given: string;
  /** The same position, as `formatFen` writes it. */
  readonly fen: string;
  readonly position: Position;
}

/** Setting up a position costs more than reading a game, so the latest one is cached. */
const cache = new WeakMap<Variant, CachedStart>();

/** Calls `use` with the start position and its canonical FEN. Any moves left on it are unmade afterwards. */
export function withStart<T>(variant: Variant, given: string, use: (position: Position, fen: string) => T): T {
  let start = cache.get(variant);
  if (!start || (start.given !== given && start.fen !== given)) {
    const position = parseFen(variant, given);
    start = { given, fen: formatFen(position), position };
  }
  cache.delete(variant);
  try {
    return use(start.position, start.fen);
  } finally {
    while (start.position.ply > 0) start.position.unmake();
    cache.set(variant, start);
  }
}

/** The canonical FEN of a game's standard start. */
export const usualStart = perVariant((variant) => withStart(variant, variant.definition.start, (_, fen) => fen));
