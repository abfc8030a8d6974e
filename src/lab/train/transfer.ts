// Starting a run from the weights of another game, which knows much of what the new one has to learn.
import type { Variant } from '../../core/variant.js';
import { parseWeights, type StoredWeights } from '../../eval/stored/file.js';
import { incompatibility } from '../../eval/stored/kinship.js';
import { piecesOf, restoreWeights, storeWeights } from '../../eval/stored/tables.js';
import { parseFen } from '../../notation/fen.js';

/**
 * Another game's weights, rewritten as this game's. It gives nothing unless the games have boards of one size, the same
 * aim and the same number of armies, and the file knows at least a third of this game's pieces by name.
 */
export function transferWeights(stored: StoredWeights, variant: Variant): StoredWeights | undefined {
  const { pieces, armies } = variant.layout;
  const known = piecesOf(variant, stored).filter((piece) => piece !== undefined);
  const isAlike =
    incompatibility({ ...stored, game: variant.id }, variant) === undefined &&
    Math.max(...stored.pieces.map(({ army }) => army)) === armies.length &&
    3 * known.length >= pieces.length;
  if (!isAlike) return undefined;
  const weights = restoreWeights(parseFen(variant, variant.definition.start), stored);
  return parseWeights(storeWeights(variant, { ...weights, learnt: { ...weights.learnt, ending: undefined } }, 0, 0));
}
