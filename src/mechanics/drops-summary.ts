import { joined, msg, pieceName, pieceNames, type Text } from '../definition/phrase.js';
import type { DropOptions } from './drops.js';

function* sentences(options: DropOptions): Generator<Text> {
  const { captures = true, zone, zones = {}, perFile = {}, checks = true, neverMate = [] } = options;
  if (captures && options.keepsPromotion)
    yield msg`A captured piece changes sides and goes to its captor's hand, promoted or not.`;
  else if (captures) yield msg`A captured piece changes sides, loses any promotion and goes to its captor's hand.`;
  yield msg`Instead of moving, a side may drop a piece from its hand on an empty cell where that piece may stand, written like N@e4.`;
  if (options.eitherSide) yield msg`It may be dropped promoted, written like +N@e4.`;
  if (zone) yield msg`Drops go within ${zone.label}.`;
  if (options.reachable) yield msg`A piece is dropped only where its kind could have come by moves.`;
  for (const [name, { label }] of Object.entries(zones))
    yield msg`A ${pieceName(name)} is dropped only within ${label}.`;
  for (const [name, count] of Object.entries(perFile)) {
    if (count === 0) yield msg`A ${pieceName(name)} is never dropped.`;
    else yield msg`A ${pieceName(name)} is not dropped on a file where its side has ${count} already.`;
  }
  if (!checks) yield msg`A drop may not give check.`;
  if (neverMate.length > 0) yield msg`A side that mates by dropping a ${pieceNames(neverMate, ' or ')} loses.`;
}

export const summariseDrops = (options: DropOptions): Text => joined([...sentences(options)], ' ');
