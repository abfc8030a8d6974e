import type { Variant } from '../../core/variant.js';
import { quote } from '../../definition/errors.js';
import { msg, type Text } from '../../definition/phrase.js';
import type { WeightsHeader } from './file.js';

/** The ids of the games whose weights serve this one, the nearest first. */
function kinOf({ id, definition }: Variant): string[] {
  return [id, id.split('+')[0], ...(definition.kin ? [definition.kin] : [])];
}

/** Those of them whose weights it plays by unasked. */
export function usualKinOf(variant: Variant): string[] {
  return variant.definition.needsOwnWeights ? [variant.id] : kinOf(variant);
}

/** Why these weights do not serve the game, in words that follow the file's name; nothing if they do. */
export function incompatibility({ game, files, ranks, pieces }: WeightsHeader, variant: Variant): Text | undefined {
  const { board } = variant.definition;
  if (!kinOf(variant).includes(game)) return msg`was trained for ${quote(game)}, not for ${variant.id}`;
  if (pieces.some(({ value }) => value < 0) !== variant.traits.winsByLosing) {
    return msg`was trained for a game called ${variant.id} that had the opposite aim`;
  }
  if (files === board.files && ranks === board.ranks) return undefined;
  return msg`was trained on a board of ${files}×${ranks}, and that of ${variant.id} is ${board.files}×${board.ranks}`;
}
