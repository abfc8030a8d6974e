// The keys for hands and drops.
import type { Rule } from '../../../core/mechanic.js';
import type { Board } from '../../../definition/board.js';
import { LIMITS } from '../../../definition/check.js';
import { msg } from '../../../definition/phrase.js';
import { ranks as rankRange, type Zone } from '../../../definition/zones.js';
import { dropColours } from '../../../mechanics/drop-colours.js';
import { drops } from '../../../mechanics/drops.js';
import { forcedDrop } from '../../../mechanics/forced-drop.js';
import { COLOURS } from './keys.js';
import type { PieceSetBuilder } from './pieces.js';
import type { Settings } from './settings.js';

/** Where a chess pawn may be dropped. */
function pawnZone(settings: Settings, pieces: PieceSetBuilder, { files, ranks }: Board): Zone {
  const promoting = pieces.zoneOf('promotionRegion');
  const [onFirst, onLast] = [settings.flag('firstRankPawnDrops'), settings.flag('promotionZonePawnDrops')];
  const has: Zone['has'] = (point, army) => (onFirst || point.rank > 0) && (onLast || !promoting.has(point, army));
  const open = [...new Array(ranks).keys()].filter((rank) =>
    [...new Array(files).keys()].some((file) => has({ file, rank }, 0)),
  );
  return { label: rankRange(open[0] + 1, open[open.length - 1] + 1).label, has };
}

export function* handRules(settings: Settings, pieces: PieceSetBuilder, board: Board): Generator<Rule> {
  const captures = settings.flag('capturesToHand');
  if (!settings.flag('pieceDrops')) return;
  if (settings.flag('dropLoop') && pieces.kinds.some(({ origin }) => origin))
    settings.fail('dropLoop', msg`cannot be expressed together with promotedPieceType`);
  const plain = (types: readonly string[]): string[] =>
    types.filter((type) => settings.types.has(type)).map((type) => pieces.nameOf(type));
  const byPiece = <T>(types: readonly string[], value: T): Record<string, T> =>
    Object.fromEntries(plain(types).map((name) => [name, value]));
  const isLimited = COLOURS.some((colour) => settings.text(`dropRegion${colour}`) !== '*');
  yield drops({
    captures,
    // Fairy-Stockfish lists a hand from its last type to its first.
    pieces: pieces.kinds.flatMap(({ name, origin }) => (origin ? [] : name)).reverse(),
    zone: isLimited ? pieces.zoneOf('dropRegion') : undefined,
    zones: {
      ...byPiece(['pawn'], pawnZone(settings, pieces, board)),
      ...byPiece(settings.flag('sittuyinRookDrop') ? ['rook'] : [], rankRange(1)),
    },
    perFile: byPiece(
      settings.typeSet('dropNoDoubled').slice(-1),
      settings.number('dropNoDoubledCount', 0, LIMITS.ranks),
    ),
    checks: settings.flag('dropChecks'),
    neverMate: plain(settings.flag('shogiPawnDropMateIllegal') ? ['shogiPawn'] : []),
    keepsPromotion: settings.flag('dropLoop'),
    eitherSide: settings.flag('dropPromoted'),
  });
  for (const piece of plain(settings.flag('dropOppositeColoredBishop') ? ['bishop'] : [])) yield dropColours({ piece });
  if (settings.flag('mustDrop')) yield forcedDrop({ piece: plain(settings.typeSet('mustDropType')).at(-1) });
}
